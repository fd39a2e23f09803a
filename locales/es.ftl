### The player's words in Spanish. They are model-translated from en.ftl.

## The page, before the program runs. These take no values.

page-loading = Cargando…
page-needs-webgl = Se necesita WebGL2, y este navegador no lo tiene o lo ha desactivado. Prueba con uno más reciente o activa su aceleración gráfica.
page-cannot-start = Esta página no pudo iniciarse:
page-no-scripts = Esta página no pudo iniciarse: sus scripts no se cargaron. Puede que no haya conexión o que al sitio le falten archivos.
page-from-a-file = Esta página no funciona desde un archivo. Pon su carpeta en un servidor web y ábrela desde allí.
page-crashed = Esta página se detuvo por un error interno. Recárgala para seguir.
page-lost-graphics = El navegador le quitó los gráficos a esta página. Recárgala para seguir.
page-copy-this = Copia esto:

## Words that many screens use

ok = Aceptar
back = Volver
close = Cerrar
menu = Menú
play = Jugar
start = Empezar
resume = Reanudar
restart = Reiniciar
share = Compartir
skip = Saltar
done = Listo
pause = Pausa
paused = En pausa
off = No
on = Sí
name = Nombre
time = Tiempo
shop = Tienda
main-menu = Menú principal
full-game = Juego completo
by-author = por { $author }
of-total = { $number } de { $total }
either = { $first } o { $second }
both = { $first } y { $second }
list = { $first }, { $second }
sentences = { $first } { $second }
percent = { $number }%
tap-to-carry-on = Haz clic o toca para seguir
moves = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
coins = { $count ->
    [one] { $count } moneda
   *[other] { $count } monedas
}
gems = { $count ->
    [one] { $count } gema
   *[other] { $count } gemas
}

## The title, the credits and the story

settings = Ajustes
credits = Créditos
progress = Progreso
quit = Salir
story = Historia
story-next = Siguiente
story-of-chapter = Historia del capítulo { $number }
made-with = Hecho con Gullet
licence = Licencia: { $licence }
from-game = de { $game }
puzzles-title = Puzles
puzzles-about = Un puzle de gravedad
arenas-title = Arena
arenas-about = Una arena: come, crece y engaña
arenas-best = { $count ->
    [one] récord: { $count } punto
   *[other] récord: { $count } puntos
}
reefs-title = Arrecife
reefs-about = Come y crece, hasta 3 jugadores
dive = Bucear

## Settings

music = Música
effects = Efectos
shadows = Sombras
shadows-simple = Simples
shadows-soft = Suaves
resolution = Resolución
reduced-motion = Menos animación
ui-scale = Interfaz
scale-small = Pequeña
scale-normal = Normal
scale-large = Grande
full-screen = Pantalla completa
controls = Controles
change-keys-and-buttons = Cambiar teclas y botones
change-keys = Cambiar teclas
steering = Giro
steering-gentle = Suave
steering-medium = Medio
steering-keen = Rápido
game-speed = Velocidad
speed-half = Mitad
speed-slower = Reducida
speed-full = Normal
game-speed-remark = La velocidad se aplica a las arenas y los arrecifes que juegas sin conexión. Los puzles no tienen reloj.
vibration = Vibración
language = Idioma
language-automatic = Automático
save-or-restore = Guardar o restaurar

## Keys and buttons

keys-and-buttons = Teclas y botones
keys = Teclas
keys-game = Juego
keys-player = Jugador
keys-first = Primero
keys-second = Segundo
keys-third = Tercero
keys-slot-key = Tecla
keys-slot-other-key = Otra tecla
keys-slot-button = Botón
keys-slot = { $slot } para { $control }: { $bound }
keys-none = nada
keys-press = Pulsa…
keys-no-key = Sin tecla
keys-no-button = Sin botón
keys-reset = Restablecer teclas del juego
keys-fixed = Esc, M, Start y Select abren un menú, y la palanca izquierda siempre sirve para moverse.
keys-refused-menu = Eso abre el menú, así que nada cambió.
keys-refused-shortcut = Esa tecla convierte las demás en atajos, así que nada cambió.
keys-refused-stick = La palanca siempre sirve para moverse, así que nada cambió.
keys-refused-needs-button = Aquí va un botón del mando, así que nada cambió.
keys-refused-needs-key = Aquí va una tecla, así que nada cambió.
keys-of-player = { $control } (jugador { $number })
keys-swapped = { $key } servía para «{ $control }», que ahora usa { $other }.
keys-taken = { $key } servía para «{ $control }», que no tiene nada en su lugar.
keys-unbound = lo que asignes a «{ $control }»
keys-arrows = las flechas
keys-yours = tus teclas
keys-the-button = «{ $name }»
up = Arriba
down = Abajo
left = Izquierda
right = Derecha
boost = Turbo
dash = Impulso
accept = Aceptar
next-snake = Otra serpiente
undo = Deshacer
redo = Rehacer
hint = Pista
history = Historial
set-checkpoint = Poner marca
go-to-checkpoint = Ir a la marca
camera = Cámara
zoom-in = Acercar
zoom-out = Alejar
key-light = Luz principal
previous-level = Nivel anterior
next-level = Siguiente nivel
key-up = Flecha arriba
key-down = Flecha abajo
key-left = Flecha izq.
key-right = Flecha der.
key-page-up = Re Pág
key-page-down = Av Pág
key-left-shift = Mayús izq.
key-right-shift = Mayús der.
key-left-ctrl = Ctrl izq.
key-right-ctrl = Ctrl der.
key-space = Espacio
key-enter = Intro
key-backspace = Retroceso
key-escape = Esc
key-tab = Tab
key-delete = Supr
key-insert = Insert
key-home = Inicio
key-end = Fin
pad-south = Botón inferior
pad-east = Botón derecho
pad-west = Botón izquierdo
pad-north = Botón superior
pad-left-bumper = Bumper izq.
pad-right-bumper = Bumper der.
pad-left-trigger = Gatillo izq.
pad-right-trigger = Gatillo der.
pad-up = Cruceta arriba
pad-down = Cruceta abajo
pad-left = Cruceta izq.
pad-right = Cruceta der.
pad-start = Start
pad-select = Select
pad-stick = Palanca

## Saved progress

your-progress = Tu progreso
progress-may-be-lost = Puede que tu progreso ya no esté la próxima vez que vengas.
progress-keep-a-copy = Guarda una copia en un archivo o llévalo a otro dispositivo.
progress-save = Guardar archivo
progress-restore = Restaurar
progress-remark = Lo que restaures se suma a lo que has ganado aquí. También puedes soltar el archivo sobre el juego.
progress-file-kind = Progreso guardado
progress-saved = Tu progreso está en { $place }.
progress-not-saved = No se pudo guardar tu progreso en un archivo: { $why }.
progress-restored = Tu progreso se restauró.
progress-not-restored = No se puede restaurar { $file }: { $why }.
progress-newer = { $file } es de una versión más reciente de Gullet.
among-downloads = { $file }, entre tus descargas
file-unreadable = No se puede leer { $file }: { $why }.
save-no-folder = No hay carpeta de datos. El progreso no se guardará.
save-not-written = No se pudo guardar el progreso en { $folder }: { $why }. Se intentará de nuevo.
save-unreadable = No se puede leer { $file }: { $why }. El progreso no se guardará hasta que se pueda.
save-newer = { $file } es de una versión más reciente de Gullet. El progreso no se guardará.
save-set-aside = Se apartó una partida guardada dañada como { $file } ({ $why }). { $outcome }
save-backup-in-use = Se usa la última en buen estado.
save-starts-afresh = El progreso empieza de cero.
save-empty = el archivo está vacío
save-garbled = el archivo está cortado o es ilegible en la línea { $line }
save-bad-part = su parte «{ $part }» no tiene sentido
save-no-progress = el archivo no contiene ningún progreso

## Links, and levels that cannot be played

edit-this-level = Editar este nivel
link-copied-level = Se copió un enlace a este nivel.
link-copied-replay = Se copió un enlace a una repetición.
link-leads-to = Lleva a { $site }
link-is-local = Lleva a { $site }, que solo se abre en este equipo.
link-has-no-site = No tiene sitio, así que se abre al pegarlo en un juego de Gullet o en el editor.
link-not-made = No hay enlace, porque { $why }.
link-not-sent = No se puede enviar al editor, porque { $why }.
link-not-opened = No se puede abrir este nivel: { $why }.
link-damaged = el enlace está dañado: puede que se haya cortado al copiarlo
link-too-large = el nivel es demasiado grande para un enlace
link-newer = el enlace es de una versión más reciente de Gullet
link-unreadable = no se puede leer el texto del nivel
clipboard-refused = No se copió nada, porque el navegador no deja que esta página use el portapapeles.
pack-is-no-level = Este archivo es de un paquete y no contiene ningún nivel.
problems-heading = Este nivel tiene problemas
problems-mend = Corrige el archivo y guárdalo, y se cargará aquí por sí solo.
problems-damaged = Este nivel está dañado y no se puede jugar. Pide otra copia a quien lo creó.
problems-tell-them = Puedes decirle esto:
problems-line = Línea { $line }: { $cause }
problems-garbled = el archivo está cortado o es ilegible

## The map and the endings

map = Mapa
map-locked-notice = Resuelve o salta los niveles anteriores para abrir este.
map-has-problems = Con errores
map-helped = Con ayuda
map-best-and-par = { $best } / par { $par }
map-best = Récord { $best }
map-changed = Ha cambiado
map-locked = Bloqueado
map-par = Par { $par }
map-watch-level = Ver tu récord del nivel { $number }
map-watch = Ver tu récord
map-watch-key = { $key }: ver
star-level = Nivel estrella
solved-of = { $total ->
    [one] { $solved } de { $total } resuelto
   *[other] { $solved } de { $total } resueltos
}
ending-of-chapter = Fin del capítulo { $number }
ending-thanks = ¡Gracias por jugar!
ending-the-end = Fin
ending-tally = { $solved }, con { $stars }
go-on = Seguir
finish = Terminar
continue = Continuar

## In a puzzle

level = Nivel
par = par { $par }
at-checkpoint = marca
exit-open = La salida está abierta
exit-needs = Para salir: { $things }
to-full-game = Al juego completo
to-map = Al mapa
replay = Repetir
moves-so-far = Pasos dados
checkpoint-about = Una marca guarda una posición para volver a ella.
checkpoint-to = Paso { $move }
remove-checkpoint = Quitar marca
step-back = Retroceder
step-forward = Avanzar
play-replay = Reproducir
let-me-try = Me toca
won-helped = Resuelto, con ayuda
won = ¡Resuelto!
won-perfectly = ¡Perfecto!
won-in-par = { $moves }, justo el par
won-over-par = { $moves }, y el par es { $par }
hint-written = Pista { $number } de { $total }: { $text }
hint-costs-star = La próxima pista la dará el solucionador y te costará la estrella.
hint-thinking = Pensando…
hint-too-large = Esta posición es demasiado compleja para calcular una pista.
hint-failed = No hay pista, porque el solucionador falló: { $why }
hint-range = Así se gana en { $moves }. Ninguna solución tiene menos de { $least }.
hint-move = Prueba a ir { $way }.
hint-move-snake = Prueba a ir { $way } con la serpiente { $snake }.
hint-no-way = Desde aquí no se puede ganar
hint-undos = { $count ->
    [one] Deshaz { $count } paso para volver al buen camino
   *[other] Deshaz { $count } pasos para volver al buen camino
}
hint-go-back = Volver
hint-won = Este nivel ya está ganado.
hint-hopeless = Este nivel no se puede ganar.
way-up = hacia arriba
way-down = hacia abajo
way-left = hacia la izquierda
way-right = hacia la derecha
death-ouch = ¡Ay!
death-spikes = Las púas pinchan
death-tile = Caer sobre { $tile } es mortal
death-glub = ¡Glu, glu!
death-water = Estas serpientes no saben nadar
death-dizzy = ¡Qué mareo!
death-endless = Esa caída no acabaría nunca
death-whoops = ¡Uy!
death-void = El suelo queda muy lejos
jump-blocked = El otro extremo del portal está bloqueado por { $obstacle }.

## The controls of a puzzle

help-move = Moverse
help-walk = Ir a una casilla
help-undo = Deshacer; mantén: más
help-swipe = Desliza o usa las flechas
help-pad = Cruceta, palanca izq.
help-click = Haz clic en ella
help-tap = Tócala
help-tap-or-swap = Tócala, o las dos flechas
help-back-arrow = Flecha atrás
help-forward-arrow = Flecha adelante
help-round-arrow = Flecha circular
help-bulb = Bombilla
help-flag = Bandera
help-cube = Cubo
help-pinch = Pellizca; dos dedos desplazan
help-menu-keys = Esc; M para el inicio
help-bars = Tres barras
help-orbit-mouse = Ahora arrastrar gira la cámara. Usa la rueda para el zoom.
help-orbit-touch = Ahora deslizar gira la cámara. Muévete con los botones de flecha.
lesson-choose-keys = Elige una serpiente con { $next }, { $confirm } o un clic. Todas deben salir.
lesson-choose-touch = Toca una serpiente para elegirla. Todas deben salir.
lesson-choose-pad = Elige una serpiente con { $confirm }. Todas deben salir.
lesson-move-keys = Muévete con { $keys }.
lesson-move-touch = Desliza o toca las flechas para moverte.
lesson-move-pad = Muévete con la cruceta o la palanca.
lesson-back-arrow = la flecha atrás
lesson-bulb = la bombilla
lesson-eat = ¡Cómete la fruta!
lesson-exit = ¡Llega a la salida!
lesson-undo-and-hint = Deshaz un paso con { $undo } y pide una pista con { $hint }.
lesson-undo = Deshaz un error con { $undo }.
lesson-eat-all = Cómete toda la fruta para abrir la salida.
lesson-exit-shut = La salida sigue cerrada.
lesson-exit-open = ¡La salida está abierta! Ve hacia ella.

## Tiles: their names, their names in a sentence, and what they do

tile-wall = Muro
tile-air = Aire
tile-fruit = Fruta
tile-spikes = Púas
tile-portal = Portal
tile-water = Agua
tile-exit = Salida
tile-bricks = Ladrillos
tile-platform = Plataforma
tile-bridge = Puente
tile-dirt = Tierra
tile-cloud = Nube
tile-rubble = Escombros
tile-gate = Reja
tile-door = Puerta
tile-plate = Placa
tile-goal = Meta
tile-key = Llave
tile-vine = Liana
tile-net = Red
tile-mushroom = Hongo
tile-fire = Fuego
tile-ring = Aro
noun-wall = un muro
noun-air = aire
noun-fruit = fruta
noun-spikes = púas
noun-portal = un portal
noun-water = agua
noun-exit = una salida
noun-snake = una serpiente
noun-block = un bloque
noun-edge = el borde del nivel
noun-defined = la casilla «{ $name }»
rule-line = { $name }: { $rules }
rule-nothing = No hace nada.
rule-portal = Lo que entra por un lado sale por el otro.
rule-holds = Lo que está dentro no puede caer.
rule-kills-all = Todo lo que cae encima se pierde.
rule-kills-snakes = La serpiente que cae encima muere.
rule-kills-blocks = El bloque que cae encima se pierde.
rule-grows = La serpiente que come esto se alarga.
rule-shrinks = La serpiente que come esto se acorta.
rule-vanishes = Desaparece { $when }.
rule-becomes = Se convierte en { $tile } { $when }.
rule-when-entered = cuando algo entra
rule-when-left = cuando algo termina de pasar
rule-when-stepped-off = cuando algo deja de estar encima
rule-air-while = Cede mientras { $condition }.
rule-air-unless = Solo está ahí mientras { $condition }.
rule-exit-needs = La salida solo se abre cuando { $condition }.
rule-if-gone = no queda ninguna casilla «{ $name }»
rule-if-snake = hay una serpiente en cada casilla «{ $name }»
rule-if-block = hay un bloque en cada casilla «{ $name }»
rule-if-body = hay algo en cada casilla «{ $name }»
rule-works = Acciona { $tiles }.
rule-stops = Detiene { $what }.
rule-stops-going = Detiene { $what } si el movimiento es { $ways }.
rule-stops-not-snakes = Detiene { $what } y deja pasar a las serpientes.
rule-stops-not-blocks = Detiene { $what } y deja pasar los bloques.
rule-stops-not-steps = Detiene { $what }, pero una serpiente puede entrar.
rule-everything = todo
rule-things = las cosas
rule-snakes = a las serpientes
rule-blocks = los bloques
rule-steps = el avance de una serpiente
rule-steps-and-falling = el avance de una serpiente y { $things } que caen
rule-not-falling = { $things } que no están cayendo
rule-falling-or-pushed = { $things } que caen o reciben un empujón
rule-pushed = { $things } que reciben un empujón
rule-falling = { $things } que caen
rule-jumping = { $things } que salen de un portal

## The daily puzzle

daily = Puzle diario
daily-today = Puzle de hoy
daily-mon = Puzle del lunes
daily-tue = Puzle del martes
daily-wed = Puzle del miércoles
daily-thu = Puzle del jueves
daily-fri = Puzle del viernes
daily-sat = Puzle del sábado
daily-sun = Puzle del domingo
daily-earlier = { $title }, no el de hoy
daily-streak = { $count ->
    [one] Racha: { $count } día
   *[other] Racha: { $count } días
}
daily-solved = Ya resolviste el puzle de hoy. { $streak }.
daily-for-everyone = Hoy todo el mundo tiene este puzle. { $streak }.
daily-copied = Se copió tu resultado. No revela ninguno de tus pasos.
daily-result = { $game }, reto del { $date }
daily-over-par = Resuelto, { $count } sobre par
daily-in-par = Resuelto en el par
daily-in-a-row = { $count ->
    [one] { $count } día seguido
   *[other] { $count } días seguidos
}

## Playtests

save-playtest = Guardar mi prueba
playtest-heading = Tu prueba de juego
playtest-empty = Aún no hay nada que guardar: juega un nivel primero.
playtest-send = Guárdala en un archivo y envíalo a { $recipient }.
playtest-designer = quien diseñó el juego
playtest-contents = Contiene los niveles que jugaste, tus pasos, lo que deshiciste, tus pistas y tiempos, y lo que añadas aquí. Nada se envía por sí solo.
playtest-save = Guardar archivo
playtest-copy-address = Copiar dirección
playtest-copied = Se copió la dirección.
playtest-optional = Si quieres
playtest-rating = Valoración
playtest-note = Nota
playtest-question = ¿Qué te pareció?
playtest-saved = Se guardó como { $place }. Envíalo a { $recipient }.
playtest-not-saved = No se pudo guardar la prueba: { $why }.

## A run in an arena or a reef

run-ended = Partida terminada
game-over = Fin del juego
end-the-run = Terminar partida
ask-end = ¿Terminar la partida?
yes-end = Sí, terminar
ask-restart = ¿Empezar de nuevo?
yes-restart = Sí, reiniciar
keep-playing = Seguir jugando
you-keep = Conservas lo que has ganado, pero no tu tamaño.
score = Puntos: { $score }
new-best = ¡Nuevo récord: { $score }!
mission-done = { $mission }: ¡hecho!
buy = Comprar { $name }
colour-of = { $part }: { $colour }
colour-cyan = cian
colour-blue = azul
colour-violet = violeta
colour-purple = morado
colour-pink = rosa
colour-red = rojo
colour-orange = naranja
colour-yellow = amarillo
colour-lime = lima
colour-mint = menta
colour-teal = verde azulado
colour-brown = marrón
colour-grey = gris
colour-white = blanco

## An arena or a reef with a goal

goal-checkpoints = { $count ->
    [one] Pasa por el control
   *[other] Pasa por { $count } controles en orden
}
goal-zone = Mantén la zona { $count } s
goal-last-alive = Sé la última en pie
goal-rival = Haz que tu rival choque contigo
goal-named-rival = Haz que { $name } choque contigo
goal-place = Llega a la bandera
goal-team-score = Suma { $count } puntos en equipo
goal-time-limit = Tienes { $count } s
goal-won = ¡Medalla: { $medal }!
goal-out-of-time = Se acabó el tiempo
goal-reached = Logrado
whole-seconds = { $count } s
seconds-and-tenths = { $seconds },{ $tenths } s
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
retry = Reintentar
watch = Ver

## Arenas

arenas-bots = Fideo, Don Siseo, Culebrón, Espagueti, Rosquilla, Cordón, Tragón, Zigzag, Tallarín, Sorbito, Cobra Caro, Mordisquito, Serpentina, Zampabollos, Tirabuzón, Regaliz, Garabato, Manguera, Ana Conda, Migajas, Boa Constante, Longaniza, Sssusana, Churro
arena-number = Arena { $number } de { $total }
arena-best = récord: { $score }
arena-you = Tú
arena-length = Largo { $length }
arena-waiting = Esperando un lugar libre para empezar
arena-feast = ¡Un festín! Sigue la estrella
arena-crowned = La corona es tuya, y tu cabeza tiene precio
arena-toppled = ¡Destronaste al líder!
arena-bounty = { $count } de recompensa
arena-you-got = ¡Eliminaste a { $name }!
arena-ran-into = Chocaste con { $name }
arena-head-on = Chocaste de frente con { $name }
arena-red-walls = Los muros rojos son mortales
arena-unlocked = ¡Desbloqueaste: { $things }!
arena-earned-spin = ¡Ganaste un giro gratis!
arena-top-score = Récord
arena-figure-length = Largo
arena-best-rank = Mejor puesto
arena-kills = Bajas
arena-coins = Monedas
arena-start-bigger = Inicio grande
arena-free = { $count } gratis
arena-magnet = Imán: la comida viene a ti
arena-double = Puntos dobles
arena-speed = Turbo gratis
arena-wide-view = Vista amplia
arena-steer-keys = Gira con el ratón, { $keys }.
arena-steer-touch = Arrastra un pulgar en cualquier parte para girar.
arena-steer-pad = Gira con la palanca izquierda.
arena-boost-click = el clic o { $key }
arena-boost-touch = el rayo o un segundo dedo
arena-boost = { $count ->
    [one] Mantén { $control } para usar el turbo. Cuesta { $count } punto por segundo.
   *[other] Mantén { $control } para usar el turbo. Cuesta { $count } puntos por segundo.
}
arena-lesson-eat = Come para crecer y no toques a otras serpientes con la cabeza.
arena-lesson-hunt = Haz que otras choquen con tu cuerpo y cómete lo que dejen.
arena-lesson-coins = Lo que haces en una partida te da monedas para comprar pieles y temas.
arena-mission-meals = { $count ->
    [one] Come { $count } bocado
   *[other] Come { $count } bocados
}
arena-mission-score = { $count ->
    [one] Logra { $count } punto en una partida
   *[other] Logra { $count } puntos en una partida
}
mission-seconds = { $count ->
    [one] Sobrevive { $count } segundo
   *[other] Sobrevive { $count } segundos
}
arena-mission-kills = { $count ->
    [one] Haz chocar a { $count } serpiente
   *[other] Haz chocar a { $count } serpientes
}
arena-mission-power-ups = { $count ->
    [one] Recoge { $count } mejora
   *[other] Recoge { $count } mejoras
}
arena-mission-feast = { $count ->
    [one] Come { $count } bocado en festines
   *[other] Come { $count } bocados en festines
}
arena-mission-crown = Lleva la corona { $count } s
arena-mission-bounties = { $count ->
    [one] Destrona a { $count } líder
   *[other] Destrona a { $count } líderes
}

## Teams

team-blue = Azul
team-orange = Naranja
team-pink = Rosa
team-green = Verde
team-wins = ¡Gana { $team }!
team-next-round = Siguiente ronda en { $count } s

## An arena's shop and wheel

skins = Pieles
skin-editor = Crear piel
themes = Temas
lucky-wheel = Ruleta
shop-try-on = Elige algo para probarlo
shop-needs-coins = { $count ->
    [one] Falta { $count } moneda para { $name }
   *[other] Faltan { $count } monedas para { $name }
}
shop-not-for-sale = No está en venta.
shop-in-use = En uso
shop-yours = Lo tienes
shop-needs-score = Logra { $score } puntos
shop-needs-kills = Bajas: { $kills } de { $total }
shop-needs-minutes = { $count ->
    [one] Sobrevive { $count } minuto
   *[other] Sobrevive { $count } minutos
}
pattern-plain = Liso
pattern-stripes = Rayas
pattern-bands = Franjas
pattern-fade = Degradado
pattern-tricolour = Tricolor
first-colour = Primer color
second-colour = Segundo color
third-colour = Tercer color
item-cyan = Cian
item-bumblebee = Abejorro
item-candy-cane = Caramelo
item-sunset = Atardecer
item-deep-sea = Mar profundo
item-neapolitan = Napolitano
item-mint-chip = Chocomenta
item-gold-bar = Lingote
item-tiger = Tigre
item-coral = Coral
item-glacier = Glaciar
item-my-design = Mi diseño
item-each-arenas-own = Según la arena
item-midnight = Medianoche
item-lawn = Césped
item-cellar = Sótano
item-engine-room = Calderas
item-dunes = Dunas
wheel-spin = Girar
wheel-free-spin = { $count ->
    [one] Sobrevive { $count } segundo y gira gratis
   *[other] Sobrevive { $count } segundos y gira gratis
}
wheel-won = ¡Ganaste { $prize }!
wheel-won-skin = la piel { $name }
wheel-won-starts = { $count ->
    [one] { $count } inicio grande
   *[other] { $count } inicios grandes
}
wheel-coins = monedas
wheel-bigger = Grande
wheel-new = Nueva
wheel-skin = piel

## Playing online

play-online = Jugar en línea
play-offline = Sin conexión
online-server = Servidor
online-address = Su dirección
online-default-name = Serpiente
online-join = Unirse
online-joining = Conectando…
online-rejoin = Reconectar
online-own-save = La página de este servidor guarda sus propias monedas y pieles, aparte de las de cualquier otra copia del juego.
online-goes-on = La partida sigue
online-invite = Copiar invitación
online-invited = Se copió { $address }. Quien la abra se unirá a ti.
online-invited-locally = Se copió { $address }. Solo funciona en este equipo. Los demás necesitan una de las direcciones que el servidor mostró al iniciarse.
online-people = { $count ->
    [1] Solo tú
   *[other] { $count } personas
}
online-ping = Ping { $count } ms
online-joined = { $name } se unió
online-left = { $name } se fue
online-got = { $killer } eliminó a { $victim }
online-lost = Conexión perdida
online-bad-address = La dirección de un servidor es algo como { $example }.
online-bad-scheme = Una dirección empieza por http:// o https://, no por { $scheme }://.
online-refused-by-browser = El navegador rechaza esta dirección; una página con https solo puede unirse a un servidor con https.
online-unreachable = No se encontró ningún servidor de Gullet en esta dirección.
online-cut = Se cortó la conexión con el servidor.
online-no-answer = El servidor no responde.
online-bad-reply = El servidor envió algo que este juego no entiende.
online-bad-request = No se pudo entender un mensaje.
online-other-version = El servidor usa la versión { $server } del protocolo y este juego la { $game }: actualiza el más antiguo.
online-long-name = { $count ->
    [one] Un nombre tiene como máximo { $count } carácter.
   *[other] Un nombre tiene como máximo { $count } caracteres.
}
online-full = El servidor está lleno.
online-stopping = El servidor se está deteniendo.
online-silent = El servidor pasó demasiado tiempo sin recibir nada de este juego.
online-slow = La conexión es demasiado lenta para seguir el ritmo.
online-flooding = Este juego envió demasiados mensajes.

## Reefs

reefs-story = Un tiburón arrasó el arrecife. Come, crece y devuélvele la vida con gemas.
reefs-story-with-no-shop = Cómete a los peces más pequeños y crece todo lo que puedas.
reefs-restored-story = Este arrecife vuelve a vivir y su Gólem lo vigila. Come y crece más que nunca.
reefs-first-fish = Ivi
reefs-second-fish = Neo
reefs-third-fish = Tod
reef-number = Arrecife { $number } de { $total }
reef-best = tamaño récord: { $size }
reef-restored = { $percent }% restaurado
reef-turn = Gira la pantalla
reef-sideways = { $game } se juega en horizontal. El juego espera a que esta ventana sea más ancha que alta.
reef-leave = Salir
reef-players = Jugadores
reef-player-count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
reef-player = Jugador { $number }
reef-how-many = Cuántos
reef-one = Uno
reef-two = Dos
reef-three = Tres
reef-versus = Comerse entre sí
reef-touch = Táctil
reef-joystick = Joystick
reef-follow = Seguir el dedo
reef-set-up = Ajustar
reef-fish = Pez
reef-body = Cuerpo
reef-markings = Manchas
reef-balanced = Equilibrado
reef-nimble = Ágil
reef-fast = Veloz
reef-devices = Los mandos se asignan a los jugadores en orden. El ratón es del jugador 3. A solas, todo es tuyo.
reef-open-shop = Abrir la tienda
reef-restart = Reiniciar partida
reef-record = Récord { $size }
reef-back-in = { $name } vuelve en { $count }
reef-out = { $name } está fuera
reef-back = { $name } volvió
reef-frenzy = Frenesí ×{ $times }
reef-next-stage = { $stage } con tamaño { $size }
reef-stage-grown = Adulto
reef-new-stage = ¡Nueva etapa: { $stage }!
reef-draws-gems = { $name } ahora atrae las gemas
reef-shark-at = Muerde al tiburón con { $size }
reef-shark-bites = { $count ->
    [one] Tiburón: falta { $count } mordisco
   *[other] Tiburón: faltan { $count } mordiscos
}
reef-shark-bitten = { $count ->
    [one] ¡Mordido! Falta { $count } mordisco
   *[other] ¡Mordido! Faltan { $count } mordiscos
}
reef-shark-beaten = Tiburón derrotado
reef-shark-driven-off = ¡El tiburón huye!
reef-shark-wary = ¡Deja pasar las fauces y muerde al tiburón en el costado!
reef-shark-warning = ¡Tiburón! Sal de la franja roja
reef-size = Tamaño
reef-gems = Gemas
reef-fate = { $name } { $fate }.
reef-eaten-by-fish = fue presa de un pez de tamaño { $size }
reef-eaten-by = fue presa de { $name }
reef-mined = tocó una mina
reef-met-shark = se topó con el tiburón
reef-swims-on = sigue nadando
reef-draw = Empate
reef-wins = ¡Gana { $name }!
reef-standing = { $meals ->
    [one] { $place }. { $name }, tamaño { $size }, { $meals } bocado, { $fate }
   *[other] { $place }. { $name }, tamaño { $size }, { $meals } bocados, { $fate }
}
reef-rules = Come peces con un número menor en un círculo. Evita los rojos con picos, las minas y el tiburón.
reef-swim-follow = Tu pez sigue tu dedo.
reef-swim-drag = Arrastra en el lado izquierdo para nadar.
reef-swim-zones = Cada quien arrastra en su parte de la pantalla.
reef-swim-pad = Nada con la palanca izquierda.
reef-swim-keys = Nada con { $first }, { $second } o el ratón.
reef-swim-seat = { $name }: { $keys }.
reef-dash-touch = { $name } puede impulsarse: toca con otro dedo
reef-dash-key = { $name } puede impulsarse: pulsa { $key }
reef-lesson-gems = Atrapa las gemas que sueltan tus presas. En la tienda devuelven la vida al arrecife.
reef-lesson-frenzy = Come rápido para entrar en frenesí y multiplicar las gemas.
reef-mission-meals = { $count ->
    [one] Come { $count } pez
   *[other] Come { $count } peces
}
reef-mission-size = Crece hasta el tamaño { $count }
reef-mission-gems = { $count ->
    [one] Gana { $count } gema
   *[other] Gana { $count } gemas
}
reef-mission-frenzy = Logra un frenesí ×{ $count }
reef-mission-bites = { $count ->
    [1] Muerde al tiburón
   *[other] Muerde al tiburón { $count } veces
}

## A reef's shop and ending

ware-owned = En el arrecife
ware-owned-long = Ya está en el arrecife
ware-waits = { $price }, tras comprar lo demás
ware-waits-long = Antes hay que comprar todo lo demás
ware-lacking = { $count ->
    [one] { $price }, falta { $count }
   *[other] { $price }, faltan { $count }
}
ware-lacking-long = { $count ->
    [one] Falta { $count } gema para { $name }
   *[other] Faltan { $count } gemas para { $name }
}
ware-golem = Cabeza del Gólem de piedra
ware-golem-short = el Gólem
ware-golem-about = El viejo guardián del arrecife. Si despierta, el tiburón viene poco.
ware-seagrass = Pasto marino
ware-seagrass-about = Hojas verdes y bajas.
ware-kelp = Algas
ware-kelp-about = Altas y ondulantes.
ware-staghorn = Acrópora
ware-staghorn-about = Coral ramificado.
ware-anemone = Anémona
ware-anemone-about = Suaves tentáculos rosas.
ware-fan = Abanico
ware-fan-about = Un abanico de mar morado.
ware-sponge = Esponja
ware-sponge-about = Tubos amarillos.
ware-clam = Almeja
ware-clam-about = Una almeja gigante y su perla.
ware-amphora = Ánfora
ware-amphora-about = Vasijas de un viejo naufragio.
ware-chest = Cofre
ware-chest-about = Un cofre de oro.
ware-starfish = Estrella
ware-starfish-about = Vive en el fondo.
ware-crab = Cangrejo
ware-crab-about = Corretea de un lado a otro.
ware-jellyfish = Medusa
ware-jellyfish-about = Flota y nunca pica.
ware-turtle = Tortuga
ware-turtle-about = Recorre el arrecife.
perk-none = Devuelve el color.
perk-speed = Nadas más rápido.
perk-early-dash = Tienes impulso desde el inicio.
perk-quick-dash = Tu impulso se recarga antes.
perk-early-magnet = Atraes las gemas desde el inicio.
perk-more-gems = Más presas sueltan una gema.
perk-long-frenzy = El frenesí dura más.
perk-cover = Los cazadores tardan más en verte.
reef-lives = El arrecife vuelve a vivir
reef-heroes = { $count ->
    [1] Sin ayuda, { $names } recuperó cada alga y cada caracola.
   *[other] { $names } recuperaron cada alga y cada caracola.
}
reef-golem-watches = Mientras el Gólem vigile, el tiburón rara vez se atreverá a venir.
reef-best-size = Tamaño récord
reef-gems-spent = Gastado
reef-missions = Misiones
reef-on-to = Rumbo a { $reef }
reef-swim-on = Seguir nadando
