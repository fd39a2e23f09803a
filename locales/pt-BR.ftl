### The player's words in Brazilian Portuguese. They are model-translated from en.ftl.

## The page, before the program runs. These take no values.

page-loading = Carregando…
page-needs-webgl = É preciso ter WebGL2, que este navegador não tem ou desativou. Tente um navegador mais novo ou ative a aceleração gráfica.
page-cannot-start = Não foi possível iniciar esta página:
page-no-scripts = Não foi possível iniciar esta página: os scripts não carregaram. A conexão pode ter caído, ou podem faltar arquivos no site.
page-from-a-file = Esta página não funciona a partir de um arquivo. Coloque a pasta dela em um servidor web e abra por lá.
page-crashed = Esta página parou por uma falha interna. Recarregue para continuar.
page-lost-graphics = O navegador tirou os gráficos desta página. Recarregue para continuar.
page-copy-this = Copie isto:

## Words that many screens use

ok = OK
back = Voltar
close = Fechar
menu = Menu
play = Jogar
start = Começar
resume = Continuar
restart = Reiniciar
share = Compartilhar
skip = Pular
done = Pronto
pause = Pausar
paused = Em pausa
off = Não
on = Sim
name = Nome
time = Tempo
shop = Loja
main-menu = Menu inicial
full-game = Jogo completo
by-author = por { $author }
of-total = { $number } de { $total }
either = { $first } ou { $second }
both = { $first } e { $second }
list = { $first }, { $second }
sentences = { $first } { $second }
percent = { $number }%
tap-to-carry-on = Clique ou toque para continuar
moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
stars = { $count ->
    [0] { $count } estrelas
    [one] { $count } estrela
   *[other] { $count } estrelas
}
coins = { $count ->
    [0] { $count } moedas
    [one] { $count } moeda
   *[other] { $count } moedas
}
gems = { $count ->
    [0] { $count } gemas
    [one] { $count } gema
   *[other] { $count } gemas
}

## The title, the credits and the story

settings = Opções
credits = Créditos
progress = Progresso
quit = Sair
story = História
story-next = Avançar
story-of-chapter = História do capítulo { $number }
made-with = Feito com Gullet
licence = Licença: { $licence }
from-game = de { $game }
puzzles-title = Desafios
puzzles-about = Quebra-cabeça de gravidade
arenas-title = Arena
arenas-about = Arena: coma, cresça e drible
arenas-best = { $count ->
    [0] recorde: { $count } pontos
    [one] recorde: { $count } ponto
   *[other] recorde: { $count } pontos
}
reefs-title = Recife
reefs-about = Coma e cresça, para até 3
dive = Mergulhar

## Settings

music = Música
effects = Efeitos
shadows = Sombras
shadows-simple = Simples
shadows-soft = Suaves
resolution = Resolução
reduced-motion = Menos animação
ui-scale = Interface
scale-small = Pequena
scale-normal = Normal
scale-large = Grande
full-screen = Tela cheia
controls = Controles
change-keys-and-buttons = Mudar teclas e botões
change-keys = Mudar teclas
steering = Direção
steering-gentle = Suave
steering-medium = Média
steering-keen = Ágil
game-speed = Velocidade
speed-half = Metade
speed-slower = Menor
speed-full = Total
game-speed-remark = A velocidade vale para arenas e recifes que você joga offline. Os desafios não têm relógio.
vibration = Vibração
language = Idioma
language-automatic = Automático
save-or-restore = Salvar ou restaurar

## Keys and buttons

keys-and-buttons = Teclas e botões
keys = Teclas
keys-game = Jogo
keys-player = Jogador
keys-first = Primeiro
keys-second = Segundo
keys-third = Terceiro
keys-slot-key = Tecla
keys-slot-other-key = Outra tecla
keys-slot-button = Botão
keys-slot = { $slot } para { $control }: { $bound }
keys-none = nada
keys-press = Aperte…
keys-no-key = Sem tecla
keys-no-button = Sem botão
keys-reset = Redefinir teclas do jogo
keys-fixed = Esc, M, Start e Select abrem um menu, e o analógico esquerdo sempre controla a direção.
keys-refused-menu = Isso abre o menu, então nada mudou.
keys-refused-shortcut = Essa tecla transforma as outras em atalhos, então nada mudou.
keys-refused-stick = O analógico sempre controla a direção, então nada mudou.
keys-refused-needs-button = Este espaço é para um botão do controle, então nada mudou.
keys-refused-needs-key = Este espaço é para uma tecla, então nada mudou.
keys-of-player = { $control } (jogador { $number })
keys-swapped = { $key } era o comando { $control }, que agora usa { $other }.
keys-taken = { $key } era o comando { $control }, que ficou sem nada no lugar.
keys-unbound = o que você definir para { $control }
keys-arrows = as setas
keys-yours = suas teclas
keys-the-button = o { $lower }
up = Cima
down = Baixo
left = Esquerda
right = Direita
boost = Turbo
dash = Arrancada
accept = Confirmar
next-snake = Próxima cobra
undo = Desfazer
redo = Refazer
hint = Dica
history = Histórico
set-checkpoint = Criar marco
go-to-checkpoint = Ir ao marco
camera = Câmera
zoom-in = Aproximar
zoom-out = Afastar
key-light = Luz principal
previous-level = Fase anterior
next-level = Próxima fase
key-up = Seta acima
key-down = Seta abaixo
key-left = Seta esq.
key-right = Seta dir.
key-page-up = Page Up
key-page-down = Page Down
key-left-shift = Shift esq.
key-right-shift = Shift dir.
key-left-ctrl = Ctrl esq.
key-right-ctrl = Ctrl dir.
key-space = Espaço
key-enter = Enter
key-backspace = Backspace
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
pad-south = Botão de baixo
pad-east = Botão direito
pad-west = Botão esquerdo
pad-north = Botão de cima
pad-left-bumper = Bumper esquerdo
pad-right-bumper = Bumper direito
pad-left-trigger = Gatilho esquerdo
pad-right-trigger = Gatilho direito
pad-up = D-pad acima
pad-down = D-pad abaixo
pad-left = D-pad esquerdo
pad-right = D-pad direito
pad-start = Start
pad-select = Select
pad-stick = Analógico

## Saved progress

your-progress = Seu progresso
progress-may-be-lost = Seu progresso pode ter sumido na próxima vez que você vier aqui.
progress-keep-a-copy = Guarde uma cópia em um arquivo ou leve-a para outro aparelho.
progress-save = Salvar arquivo
progress-restore = Restaurar
progress-remark = O que for restaurado se soma ao que você ganhou aqui. Você também pode arrastar o arquivo para o jogo.
progress-file-kind = Progresso salvo
progress-saved = Seu progresso está em { $place }.
progress-not-saved = Não foi possível salvar seu progresso em um arquivo: { $why }.
progress-restored = Seu progresso foi restaurado.
progress-not-restored = Não é possível restaurar { $file }: { $why }.
progress-newer = { $file } é de um Gullet mais novo que este.
among-downloads = { $file }, nos seus downloads
file-unreadable = Não é possível ler { $file }: { $why }.
save-no-folder = Não há pasta de dados. O progresso não será salvo.
save-not-written = Não foi possível salvar o progresso em { $folder }: { $why }. Haverá outra tentativa.
save-unreadable = Não é possível ler { $file }: { $why }. Enquanto isso, o progresso não será salvo.
save-newer = { $file } é de um Gullet mais novo. O progresso não será salvo.
save-set-aside = Um arquivo de progresso danificado foi guardado como { $file } ({ $why }). { $outcome }
save-backup-in-use = O último em bom estado está em uso.
save-starts-afresh = O progresso recomeça do zero.
save-empty = o arquivo está vazio
save-garbled = o arquivo está cortado ou corrompido na linha { $line }
save-bad-part = a parte "{ $part }" não faz sentido
save-no-progress = o arquivo não contém progresso

## Links, and levels that cannot be played

edit-this-level = Editar esta fase
link-copied-level = Link desta fase copiado.
link-copied-replay = Link do replay copiado.
link-leads-to = Ele leva a { $site }
link-is-local = Ele leva a { $site }, que só abre neste computador.
link-has-no-site = Ele não tem site, então abre ao ser colado em um jogo Gullet ou no editor.
link-not-made = Não há link, porque { $why }.
link-not-sent = Não é possível enviar ao editor, porque { $why }.
link-not-opened = Não é possível abrir esta fase: { $why }.
link-damaged = o link está danificado: parte dele pode ter sido cortada ao copiar
link-too-large = a fase é grande demais para um link
link-newer = o link é de um Gullet mais novo que este
link-unreadable = não é possível ler o texto da fase
clipboard-refused = Nada foi copiado, porque o navegador bloqueia a área de transferência para esta página.
pack-is-no-level = Este é o arquivo de um pacote e não contém nenhuma fase.
problems-heading = Esta fase tem problemas
problems-mend = Corrija e salve o arquivo, e ele será carregado aqui sozinho.
problems-damaged = Esta fase está danificada e não pode ser jogada. Peça uma nova cópia a quem a criou.
problems-tell-them = Você pode informar isto:
problems-line = Linha { $line }: { $cause }
problems-garbled = o arquivo está cortado ou corrompido

## The map and the endings

map = Mapa
map-locked-notice = Resolva ou pule as fases anteriores para abrir esta.
map-has-problems = Com problemas
map-helped = Com ajuda
map-best-and-par = { $best } / meta { $par }
map-best = Recorde { $best }
map-changed = Foi alterada
map-locked = Bloqueada
map-par = Meta { $par }
map-watch-level = Ver seu recorde da fase { $number }
map-watch = Ver seu recorde
map-watch-key = { $key }: assistir
star-level = Fase estrela
solved-of = Resolvidas: { $solved } de { $total }
ending-of-chapter = Fim do capítulo { $number }
ending-thanks = Valeu por jogar!
ending-the-end = Fim
ending-tally = { $solved }, com { $stars }
go-on = Seguir
finish = Concluir
continue = Continuar

## In a puzzle

level = Fase
par = meta { $par }
at-checkpoint = marco
exit-open = A saída está aberta
exit-needs = A saída exige: { $things }
to-full-game = Ir ao jogo completo
to-map = Ir ao mapa
replay = Repetir
moves-so-far = Jogadas até aqui
checkpoint-about = Um marco guarda uma posição para você voltar a ela.
checkpoint-to = Ir a { $move }
remove-checkpoint = Remover marco
step-back = Recuar
step-forward = Avançar
play-replay = Assistir
let-me-try = Quero tentar
won-helped = Resolvida, com ajuda
won = Resolvida!
won-perfectly = Perfeito!
won-in-par = { $moves }, dentro da meta
won-over-par = { $moves }, e a meta é { $par }
hint-written = Dica { $number } de { $total }: { $text }
hint-costs-star = A próxima dica vem do solucionador e custa a estrela.
hint-thinking = Pensando…
hint-too-large = Esta posição é grande demais para calcular uma dica.
hint-failed = Não há dica, porque o solucionador falhou: { $why }
hint-range = Assim você vence em { $moves }. Nenhum caminho tem menos de { $least }.
hint-move = Tente ir { $way }.
hint-move-snake = Tente ir { $way } com a cobra { $snake }.
hint-no-way = Daqui não dá para vencer
hint-undos = { $count ->
    [one] Desfaça { $count } jogada para voltar ao rumo certo
   *[other] Desfaça { $count } jogadas para voltar ao rumo certo
}
hint-go-back = Voltar
hint-won = Esta fase já está vencida.
hint-hopeless = Esta fase não tem solução.
way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita
death-ouch = Ai!
death-spikes = Espinhos espetam
death-tile = Cair sobre { $tile } é fatal
death-glub = Glub!
death-water = Estas cobras não sabem nadar
death-dizzy = Que tontura!
death-endless = Essa queda nunca acabaria
death-whoops = Opa!
death-void = É uma queda e tanto
jump-blocked = Há um obstáculo na outra ponta do portal: { $obstacle }.

## The controls of a puzzle

help-move = Mover
help-walk = Ir a uma casa
help-undo = Desfazer; segure p/ mais
help-swipe = Deslize ou use as setas
help-pad = D-pad, analógico esq.
help-click = Clique nela
help-tap = Toque nela
help-tap-or-swap = Toque nela ou nas duas setas
help-back-arrow = Seta de voltar
help-forward-arrow = Seta de avançar
help-round-arrow = Seta circular
help-bulb = Lâmpada
help-flag = Bandeira
help-cube = Cubo
help-pinch = Pinça; dois dedos movem
help-menu-keys = Esc; M para o início
help-bars = Três barras
help-orbit-mouse = Agora arrastar gira a câmera. Role para dar zoom.
help-orbit-touch = Agora deslizar gira a câmera. Mova-se com os botões de seta.
lesson-choose-keys = { $next }, { $confirm } ou um clique escolhe uma cobra. Todas precisam sair.
lesson-choose-touch = Toque em uma cobra para escolhê-la. Todas precisam sair.
lesson-choose-pad = Escolha uma cobra com { $confirm }. Todas precisam sair.
lesson-move-keys = Mova-se com { $keys }.
lesson-move-touch = Deslize ou toque nas setas para se mover.
lesson-move-pad = Mova-se com o D-pad ou o analógico.
lesson-back-arrow = a seta de voltar
lesson-bulb = a lâmpada
lesson-eat = Coma a fruta!
lesson-exit = Chegue à saída!
lesson-undo-and-hint = { $undo } desfaz uma jogada, e { $hint } dá uma dica.
lesson-undo = { $undo } desfaz um deslize.
lesson-eat-all = Coma todas as frutas para abrir a saída.
lesson-exit-shut = A saída ainda está fechada.
lesson-exit-open = A saída está aberta! Vá até ela.

## Tiles: their names, their names in a sentence, and what they do

tile-wall = Parede
tile-air = Ar
tile-fruit = Fruta
tile-spikes = Espinhos
tile-portal = Portal
tile-water = Água
tile-exit = Saída
tile-bricks = Tijolos
tile-platform = Plataforma
tile-bridge = Ponte
tile-dirt = Terra
tile-cloud = Nuvem
tile-rubble = Entulho
tile-gate = Portão
tile-door = Porta
tile-plate = Placa
tile-goal = Alvo
tile-key = Chave
tile-vine = Cipó
tile-net = Rede
tile-mushroom = Cogumelo
tile-fire = Fogo
tile-ring = Anel
noun-wall = uma parede
noun-air = ar
noun-fruit = uma fruta
noun-spikes = espinhos
noun-portal = um portal
noun-water = água
noun-exit = uma saída
noun-snake = uma cobra
noun-block = um bloco
noun-edge = a borda da fase
noun-defined = a peça "{ $name }"
rule-line = { $name }: { $rules }
rule-nothing = Não faz nada.
rule-portal = O que entra por uma ponta sai pela outra.
rule-holds = O que estiver ali dentro não cai.
rule-kills-all = O que cair ali se perde.
rule-kills-snakes = A cobra que cair ali morre.
rule-kills-blocks = O bloco que cair ali se perde.
rule-grows = A cobra que comer isso cresce.
rule-shrinks = A cobra que comer isso encolhe.
rule-vanishes = Some { $when }.
rule-becomes = Vira { $tile } { $when }.
rule-when-entered = quando algo entra ali
rule-when-left = depois que algo passa por ali
rule-when-stepped-off = quando algo sai de cima
rule-air-while = Dá passagem enquanto { $condition }.
rule-air-unless = Só existe enquanto { $condition }.
rule-exit-needs = A saída só abre quando { $condition }.
rule-if-gone = não restar nenhuma peça "{ $name }"
rule-if-snake = houver uma cobra em cada peça "{ $name }"
rule-if-block = houver um bloco em cada peça "{ $name }"
rule-if-body = houver algo em cada peça "{ $name }"
rule-works = Aciona { $tiles }.
rule-stops = Barra { $what }.
rule-stops-going = Barra { $what }, se o movimento for { $ways }.
rule-stops-not-snakes = Barra { $what } e deixa as cobras passarem.
rule-stops-not-blocks = Barra { $what } e deixa os blocos passarem.
rule-stops-not-steps = Barra { $what }, mas uma cobra pode entrar.
rule-everything = tudo
rule-things = coisas
rule-snakes = cobras
rule-blocks = blocos
rule-steps = o passo de uma cobra
rule-steps-and-falling = o passo de uma cobra e { $things } em queda
rule-not-falling = { $things } que não estejam caindo
rule-falling-or-pushed = { $things } que caem ou levam um empurrão
rule-pushed = { $things } que levam um empurrão
rule-falling = { $things } em queda
rule-jumping = { $things } que saem de um portal

## The daily puzzle

daily = Desafio diário
daily-today = Desafio de hoje
daily-mon = Desafio de segunda
daily-tue = Desafio de terça
daily-wed = Desafio de quarta
daily-thu = Desafio de quinta
daily-fri = Desafio de sexta
daily-sat = Desafio de sábado
daily-sun = Desafio de domingo
daily-earlier = { $title }, não o de hoje
daily-streak = { $count ->
    [0] Sequência: { $count } dias
    [one] Sequência: { $count } dia
   *[other] Sequência: { $count } dias
}
daily-solved = Você resolveu o desafio de hoje. { $streak }.
daily-for-everyone = Hoje todo mundo tem este desafio. { $streak }.
daily-copied = Resultado copiado. Ele não revela nenhuma jogada sua.
daily-result = { $game }, desafio diário, { $date }
daily-over-par = Resolvido, { $count } acima da meta
daily-in-par = Resolvido na meta
daily-in-a-row = { $count ->
    [one] { $count } dia seguido
   *[other] { $count } dias seguidos
}

## Playtests

save-playtest = Salvar meu teste
playtest-heading = Seu teste do jogo
playtest-empty = Ainda não há nada para salvar: jogue uma fase primeiro.
playtest-send = Salve em um arquivo e envie para { $recipient }.
playtest-designer = quem criou o jogo
playtest-contents = Ele contém as fases que você jogou, suas jogadas feitas e desfeitas, dicas e tempos, e o que você acrescentar aqui. Nada é enviado automaticamente.
playtest-save = Salvar arquivo
playtest-copy-address = Copiar endereço
playtest-copied = Endereço copiado.
playtest-optional = Se quiser
playtest-rating = Nota
playtest-note = Recado
playtest-question = O que você achou?
playtest-saved = Salvo como { $place }. Envie para { $recipient }.
playtest-not-saved = Não foi possível salvar o teste: { $why }.

## A run in an arena or a reef

run-ended = Partida encerrada
game-over = Fim de jogo
end-the-run = Encerrar partida
ask-end = Encerrar a partida?
yes-end = Sim, encerrar
ask-restart = Começar de novo?
yes-restart = Sim, reiniciar
keep-playing = Seguir jogando
you-keep = Você mantém o que ganhou, mas não o seu tamanho.
score = Pontos: { $score }
new-best = Novo recorde: { $score }!
mission-done = { $mission }: feito!
buy = Comprar { $name }
colour-of = { $part }: { $colour }
colour-cyan = ciano
colour-blue = azul
colour-violet = violeta
colour-purple = roxo
colour-pink = rosa
colour-red = vermelho
colour-orange = laranja
colour-yellow = amarelo
colour-lime = verde-limão
colour-mint = verde-menta
colour-teal = azul-petróleo
colour-brown = marrom
colour-grey = cinza
colour-white = branco

## An arena or a reef with a goal

goal-checkpoints = { $count ->
    [one] Passe pelo controle
   *[other] Passe por { $count } controles em ordem
}
goal-zone = Fique na zona por { $count } s
goal-last-alive = Seja a última viva
goal-rival = Faça o rival bater em você
goal-named-rival = Faça { $name } bater em você
goal-place = Chegue à bandeira
goal-team-score = Faça { $count } pontos em equipe
goal-time-limit = Você tem { $count } s
goal-won = Medalha: { $medal }!
goal-out-of-time = O tempo acabou
goal-reached = Alcançado
whole-seconds = { $count } s
seconds-and-tenths = { $seconds },{ $tenths } s
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
retry = Repetir
watch = Assistir

## Arenas

arenas-bots = Miojo, Dona Sibila, Ziriguidum, Espaguete, Rosquinha, Cadarço, Comilona, Zigue-zague, Talharim, Sucuri Suzy, Cobra Cega, Belisco, Barbante, Boca Livre, Parafuso, Gente Boa, Rabisco, Mangueira, Linguiça, Farofa, Bambolê, Jiboiadeira, Serpentina, Churros
arena-number = Arena { $number } de { $total }
arena-best = recorde { $score }
arena-you = Você
arena-length = Tamanho { $length }
arena-waiting = Esperando um lugar livre para começar
arena-feast = Um banquete! Siga a estrela
arena-crowned = A coroa é sua, e sua cabeça está a prêmio
arena-toppled = Você derrubou quem liderava!
arena-bounty = prêmio de { $count }
arena-you-got = Você pegou { $name }!
arena-ran-into = Você bateu em { $name }
arena-head-on = Você bateu de frente com { $name }
arena-red-walls = Paredes vermelhas são fatais
arena-unlocked = Você liberou: { $things }!
arena-earned-spin = Você ganhou um giro grátis!
arena-top-score = Recorde
arena-figure-length = Tamanho
arena-best-rank = Melhor lugar
arena-kills = Abates
arena-coins = Moedas
arena-start-bigger = Começar maior
arena-free = { $count } grátis
arena-magnet = Ímã: a comida vem até você
arena-double = Pontos em dobro
arena-speed = Turbo de graça
arena-wide-view = Visão ampla
arena-steer-keys = Guie com o mouse, { $keys }.
arena-steer-touch = Arraste em qualquer lugar para guiar, com qualquer polegar.
arena-steer-pad = Guie com o analógico esquerdo.
arena-boost-click = o clique ou { $key }
arena-boost-touch = o raio ou um segundo dedo
arena-boost = { $count ->
    [0] Segure { $control } para o turbo. Custa { $count } pontos por segundo.
    [one] Segure { $control } para o turbo. Custa { $count } ponto por segundo.
   *[other] Segure { $control } para o turbo. Custa { $count } pontos por segundo.
}
arena-lesson-eat = Coma para crescer e não encoste a cabeça em outras cobras.
arena-lesson-hunt = Faça as outras baterem no seu corpo e coma o que sobrar.
arena-lesson-coins = O que você faz na partida rende moedas, que compram skins e temas.
arena-mission-meals = { $count ->
    [one] Coma { $count } petisco
   *[other] Coma { $count } petiscos
}
arena-mission-score = { $count ->
    [one] Faça { $count } ponto em uma partida
   *[other] Faça { $count } pontos em uma partida
}
mission-seconds = { $count ->
    [one] Sobreviva { $count } segundo
   *[other] Sobreviva { $count } segundos
}
arena-mission-kills = { $count ->
    [one] Faça { $count } cobra bater
   *[other] Faça { $count } cobras baterem
}
arena-mission-power-ups = { $count ->
    [one] Pegue { $count } poder
   *[other] Pegue { $count } poderes
}
arena-mission-feast = { $count ->
    [one] Coma { $count } petisco em banquetes
   *[other] Coma { $count } petiscos em banquetes
}
arena-mission-crown = Use a coroa por { $count } s
arena-mission-bounties = { $count ->
    [one] Derrube { $count } líder
   *[other] Derrube { $count } líderes
}

## Teams

team-blue = Azul
team-orange = Laranja
team-pink = Rosa
team-green = Verde
team-wins = { $team } vence!
team-next-round = Próxima rodada em { $count } s

## An arena's shop and wheel

skins = Skins
skin-editor = Criar skin
themes = Temas
lucky-wheel = Roleta
shop-try-on = Escolha para experimentar
shop-needs-coins = { $count ->
    [one] Falta { $count } moeda para { $name }
   *[other] Faltam { $count } moedas para { $name }
}
shop-not-for-sale = Não está à venda.
shop-in-use = Em uso
shop-yours = Você tem
shop-needs-score = Faça { $score } pontos
shop-needs-kills = Abates: { $kills } de { $total }
shop-needs-minutes = { $count ->
    [one] Sobreviva { $count } minuto
   *[other] Sobreviva { $count } minutos
}
pattern-plain = Lisa
pattern-stripes = Listras
pattern-bands = Faixas
pattern-fade = Degradê
pattern-tricolour = Tricolor
first-colour = Primeira cor
second-colour = Segunda cor
third-colour = Terceira cor
item-cyan = Ciano
item-bumblebee = Abelhinha
item-candy-cane = Pirulito
item-sunset = Pôr do Sol
item-deep-sea = Mar Fundo
item-neapolitan = Napolitano
item-mint-chip = Chocomenta
item-gold-bar = Ouro Puro
item-tiger = Tigre
item-coral = Coral
item-glacier = Geleira
item-my-design = Minha criação
item-each-arenas-own = O de cada arena
item-midnight = Meia-noite
item-lawn = Gramado
item-cellar = Porão
item-engine-room = Caldeiras
item-dunes = Dunas
wheel-spin = Girar
wheel-free-spin = { $count ->
    [one] Sobreviva { $count } segundo e gire de graça
   *[other] Sobreviva { $count } segundos e gire de graça
}
wheel-won = Você ganhou { $prize }!
wheel-won-skin = a skin { $name }
wheel-won-starts = { $count ->
    [one] { $count } começo maior
   *[other] { $count } começos maiores
}
wheel-coins = moedas
wheel-bigger = Maior
wheel-new = Nova
wheel-skin = skin

## Playing online

play-online = Jogar online
play-offline = Jogar offline
online-server = Servidor
online-address = Endereço
online-default-name = Cobra
online-join = Entrar
online-joining = Entrando…
online-rejoin = Reconectar
online-own-save = A página deste servidor guarda suas próprias moedas e skins, separadas das de qualquer outra cópia do jogo.
online-goes-on = O jogo continua
online-invite = Copiar convite
online-invited = Endereço copiado: { $address }. Quem abrir entra no seu jogo.
online-invited-locally = Endereço copiado: { $address }. Ele só funciona neste computador. Os outros precisam de um endereço que o servidor mostrou ao iniciar.
online-people = { $count ->
    [1] Só você
   *[other] { $count } pessoas
}
online-ping = Ping { $count } ms
online-joined = { $name } entrou
online-left = { $name } saiu
online-got = { $killer } pegou { $victim }
online-lost = Conexão perdida
online-bad-address = Um endereço de servidor é algo como { $example }.
online-bad-scheme = Um endereço começa com http:// ou https://, não com { $scheme }://.
online-refused-by-browser = O navegador recusa este endereço; uma página https só pode entrar em um servidor com https.
online-unreachable = Nenhum servidor Gullet foi encontrado neste endereço.
online-cut = A conexão com o servidor caiu.
online-no-answer = O servidor não responde.
online-bad-reply = O servidor enviou algo que este jogo não entende.
online-bad-request = Não foi possível entender uma mensagem.
online-other-version = O servidor usa a versão { $server } do protocolo e este jogo usa a { $game }: atualize o mais antigo.
online-long-name = { $count ->
    [one] Um nome tem no máximo { $count } caractere.
   *[other] Um nome tem no máximo { $count } caracteres.
}
online-full = O servidor está cheio.
online-stopping = O servidor está sendo desligado.
online-silent = O servidor ficou tempo demais sem receber nada deste jogo.
online-slow = A conexão está lenta demais para acompanhar.
online-flooding = Este jogo enviou mensagens demais.

## Reefs

reefs-story = Um tubarão deixou o recife deserto. Coma, cresça e use gemas para trazê-lo de volta à vida.
reefs-story-with-no-shop = Coma os peixes menores e cresça o máximo que puder.
reefs-restored-story = Este recife voltou a viver, e o Golem está de guarda. Coma e cresça mais do que nunca.
reefs-first-fish = Ivi
reefs-second-fish = Neo
reefs-third-fish = Tod
reef-number = Recife { $number } de { $total }
reef-best = maior tamanho { $size }
reef-restored = { $percent }% restaurado
reef-turn = Gire a tela
reef-sideways = { $game } se joga na horizontal. O jogo espera até esta janela ficar mais larga do que alta.
reef-leave = Sair
reef-players = Jogadores
reef-player-count = { $count ->
    [one] { $count } jogador
   *[other] { $count } jogadores
}
reef-player = Jogador { $number }
reef-how-many = Quantos
reef-one = Um
reef-two = Dois
reef-three = Três
reef-versus = Um come o outro
reef-touch = Toque
reef-joystick = Joystick
reef-follow = Seguir o dedo
reef-set-up = Ajustar
reef-fish = Peixe
reef-body = Corpo
reef-markings = Manchas
reef-balanced = Versátil
reef-nimble = Ágil
reef-fast = Veloz
reef-devices = Os controles vão para os jogadores em ordem. O mouse é do jogador 3. Jogando só, você fica com todos.
reef-open-shop = Abrir a loja
reef-restart = Reiniciar partida
reef-record = Recorde { $size }
reef-back-in = { $name } volta em { $count }
reef-out = { $name } está fora
reef-back = { $name } voltou
reef-frenzy = Frenesi ×{ $times }
reef-next-stage = { $stage } no tamanho { $size }
reef-stage-grown = Adulto
reef-new-stage = Novo estágio: { $stage }!
reef-draws-gems = { $name } agora atrai gemas
reef-shark-at = Morda o tubarão com { $size }
reef-shark-bites = { $count ->
    [one] Tubarão: falta { $count } mordida
   *[other] Tubarão: faltam { $count } mordidas
}
reef-shark-bitten = { $count ->
    [one] Nhac! Falta { $count } mordida
   *[other] Nhac! Faltam { $count } mordidas
}
reef-shark-beaten = O tubarão foi vencido
reef-shark-driven-off = O tubarão foi expulso!
reef-shark-wary = Deixe a boca passar e morda o tubarão de lado!
reef-shark-warning = Tubarão! Saia da faixa vermelha
reef-size = Tamanho
reef-gems = Gemas
reef-fate = { $name } { $fate }.
reef-eaten-by-fish = virou comida de um peixe de tamanho { $size }
reef-eaten-by = virou comida de { $name }
reef-mined = tocou em uma mina
reef-met-shark = topou com o tubarão
reef-swims-on = segue nadando
reef-draw = Empate
reef-wins = { $name } venceu!
reef-standing = { $meals ->
    [0] { $place }. { $name }, tamanho { $size }, { $meals } presas, { $fate }
    [one] { $place }. { $name }, tamanho { $size }, { $meals } presa, { $fate }
   *[other] { $place }. { $name }, tamanho { $size }, { $meals } presas, { $fate }
}
reef-rules = Coma peixes com um número menor, em um círculo. Fuja dos vermelhos com pontas, das minas e do tubarão.
reef-swim-follow = Seu peixe segue o seu dedo.
reef-swim-drag = Arraste no lado esquerdo para nadar.
reef-swim-zones = Cada um arrasta na sua parte da tela.
reef-swim-pad = Nade com o analógico esquerdo.
reef-swim-keys = Nade com { $first }, { $second } ou o mouse.
reef-swim-seat = { $name }: { $keys }.
reef-dash-touch = { $name } já tem arrancada: toque com outro dedo
reef-dash-key = { $name } já tem arrancada: aperte { $key }
reef-lesson-gems = Pegue as gemas que as presas soltam. Na loja, elas trazem o recife de volta à vida.
reef-lesson-frenzy = Coma rápido para entrar em frenesi, que multiplica as gemas.
reef-mission-meals = { $count ->
    [one] Coma { $count } peixe
   *[other] Coma { $count } peixes
}
reef-mission-size = Chegue ao tamanho { $count }
reef-mission-gems = { $count ->
    [one] Ganhe { $count } gema
   *[other] Ganhe { $count } gemas
}
reef-mission-frenzy = Alcance um frenesi ×{ $count }
reef-mission-bites = { $count ->
    [1] Morda o tubarão
   *[other] Morda o tubarão { $count } vezes
}

## A reef's shop and ending

ware-owned = No recife
ware-owned-long = Isto já está no recife
ware-waits = { $price }, após comprar o resto
ware-waits-long = Só depois de comprar todo o resto
ware-lacking = { $count ->
    [one] { $price }, falta { $count }
   *[other] { $price }, faltam { $count }
}
ware-lacking-long = { $count ->
    [one] Falta { $count } gema para { $name }
   *[other] Faltam { $count } gemas para { $name }
}
ware-golem = Cabeça do Golem de Pedra
ware-golem-short = o Golem
ware-golem-about = O velho guardião do recife. Desperto, faz o tubarão vir pouco.
ware-seagrass = Erva-marinha
ware-seagrass-about = Folhas verdes e baixas.
ware-kelp = Alga
ware-kelp-about = Alta e ondulante.
ware-staghorn = Coral-chifre
ware-staghorn-about = Um coral ramificado.
ware-anemone = Anêmona
ware-anemone-about = Tentáculos macios e rosados.
ware-fan = Leque
ware-fan-about = Um leque-do-mar roxo.
ware-sponge = Esponja
ware-sponge-about = Tubos amarelos.
ware-clam = Concha
ware-clam-about = Uma concha gigante e sua pérola.
ware-amphora = Ânfora
ware-amphora-about = Jarros de um velho naufrágio.
ware-chest = Baú
ware-chest-about = Um baú de ouro.
ware-starfish = Estrela
ware-starfish-about = Vive no fundo do mar.
ware-crab = Siri
ware-crab-about = Corre para lá e para cá.
ware-jellyfish = Água-viva
ware-jellyfish-about = Flutua e nunca queima.
ware-turtle = Tartaruga
ware-turtle-about = Passeia pelo recife.
perk-none = Traz a cor de volta.
perk-speed = Você nada mais rápido.
perk-early-dash = Você tem arrancada desde o início.
perk-quick-dash = Sua arrancada recarrega antes.
perk-early-magnet = As gemas vêm até você desde o início.
perk-more-gems = Mais presas soltam gemas.
perk-long-frenzy = O frenesi dura mais.
perk-cover = Caçadores demoram a notar você.
reef-lives = O recife voltou a viver
reef-heroes = { $count ->
    [1] Sem ajuda, { $names } trouxe de volta cada alga e cada concha.
   *[other] { $names } trouxeram de volta cada alga e cada concha.
}
reef-golem-watches = Com o Golem de guarda, o tubarão quase nunca ousará aparecer.
reef-best-size = Maior tamanho
reef-gems-spent = Gemas gastas
reef-missions = Missões
reef-on-to = Próximo: { $reef }
reef-swim-on = Seguir nadando
