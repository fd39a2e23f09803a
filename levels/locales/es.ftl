### The built-in pack's own words. They are model-translated.

# Gullet
text-gullet-ed72a4f0 = Gullet
# 404 Snake
text-404-snake-1d17e1fd = 404 Snake
# Snake vs Worms
text-snake-vs-worms-1cb617a8 = Snake vs Worms
# Fish Eat Fish
text-fish-eat-fish-232a73a2 = Fish Eat Fish
# A reef to restore, for up to 3
text-a-reef-to-b50111f9 = Un arrecife que restaurar, para 3
# Every model, texture and tune is computed as you play.
text-every-model-texture-1eff9ebe = Cada modelo, textura y melodía se calcula mientras juegas.
# First Bites
text-first-bites-7dea0d9c = Primeros bocados
# The meadow is picked clean, and you know what holds a snake up. Something prickly grows in the woods ahead.
text-the-meadow-is-f419c3d5 = No queda nada en el prado, y ya sabes qué sostiene a una serpiente. Algo espinoso crece en el bosque que te espera.
# First Bite
text-first-bite-e2f95dda = Primer bocado
# The exit stays shut while any fruit is left.
text-the-exit-stays-70a86992 = La salida sigue cerrada mientras quede alguna fruta.
# Eat the apple, then rise by one and go right along the ledge.
text-eat-the-apple-da266cf7 = Come la manzana, luego sube una casilla y ve a la derecha por la cornisa.
# Look Behind You
text-look-behind-you-bac9f428 = Mira atrás
# The fruit is behind you, and a snake cannot back up.
text-the-fruit-is-79a73f07 = La fruta está detrás de ti, y una serpiente no puede retroceder.
# Go up and over your own tail to turn round, then do the same to come back.
text-go-up-and-af4ed264 = Sube y pasa sobre tu propia cola para dar la vuelta; luego haz lo mismo para regresar.
# The Crack
text-the-crack-175bb283 = La grieta
# Could you get out of the crack again?
text-could-you-get-c19bea62 = ¿Podrías volver a salir de la grieta?
# Eat the far apple first. A snake of four can dip into the crack and keep its tail on the ground.
text-eat-the-far-e46f1a95 = Come primero la manzana lejana. Una serpiente de cuatro casillas puede meterse en la grieta y dejar la cola en el suelo.
# Room for Dessert
text-room-for-dessert-aa050ddc = Falta el postre
# Each fruit is a little harder to reach than the last.
text-each-fruit-is-4c38e608 = Cada fruta es un poco más difícil de alcanzar que la anterior.
# Eat the low one, then the left one. Only then can you climb onto the table and reach the right.
text-eat-the-low-0aa70860 = Come la de abajo y luego la de la izquierda. Solo entonces podrás subir a la mesa y alcanzar la de la derecha.
# Windfall
text-windfall-a0b79337 = Caída del cielo
# Fruit holds you up for as long as you leave it.
text-fruit-holds-you-1214286c = La fruta te sostiene mientras no te la comas.
# Walk over the row of fruit to the top one. Then go back, and eat your way across.
text-walk-over-the-b9ac1111 = Pasa sobre la fila de frutas hasta la de arriba. Luego regresa y cruza comiendo.
# The Well
text-the-well-0065a632 = El pozo
# Whatever goes down the well has to come up again.
text-whatever-goes-down-2d68b2e9 = Lo que baja al pozo tiene que volver a subir.
# Eat only the upper fruit in the well, and climb out on the lower. Come back for it when you are longer.
text-eat-only-the-be0b1591 = En el pozo, come solo la fruta de arriba y sal apoyándote en la de abajo. Vuelve por ella cuando hayas crecido.
# Stilts
text-stilts-b2368b4c = Zancos
# You land in the shape that you fell in.
text-you-land-in-4a8d1fe8 = Aterrizas con la misma forma con la que caíste.
# After the top fruit, keep rising as you slide off your perch. You land upright, with your head beside it.
text-after-the-top-eb7c7692 = Tras la fruta de arriba, sigue subiendo mientras te deslizas fuera de tu apoyo. Caerás de pie, con la cabeza a su lado.
# Trapdoors
text-trapdoors-9958599e = Trampillas
# What happens when you eat the fruit that you lie on?
text-what-happens-when-3498cbc3 = ¿Qué pasa si te comes la fruta en la que te apoyas?
# Climb to the highest fruit first. Then eat each perch from under yourself, from the side, and drop onto the exit.
text-climb-to-the-648286ad = Sube primero a la fruta más alta. Luego come, desde un lado, cada apoyo que tengas debajo y cae sobre la salida.
# High Dive
text-high-dive-305daa1b = Salto de altura
# Only a head that comes to rest on the exit wins. Which fruit is right above it?
text-only-a-head-6c48454c = Solo gana una cabeza que se detiene en la salida. ¿Qué fruta está justo encima?
# Save the fruit by the right tower. Eat it last, from the left, and dive with your head down.
text-save-the-fruit-906fef6c = Reserva la fruta junto a la torre derecha. Cómela al final, desde la izquierda, y lánzate cabeza abajo.
# Round the Pillar
text-round-the-pillar-a7364f95 = Rodea el pilar
# The two fruit by the door are easiest, and that is the trap.
text-the-two-fruit-d4c6a629 = Las dos frutas junto a la puerta son las más fáciles, y esa es la trampa.
# Eat one fruit, cross the pillar, and dip down behind it for the far one. Finish with the pair, from below.
text-eat-one-fruit-92f9f209 = Come una fruta, cruza el pilar y baja por detrás para alcanzar la lejana. Termina con la pareja, desde abajo.
# Beanstalk
text-beanstalk-914b2833 = Habichuela mágica
# The fruit in the middle is a ladder. Eat it and it is gone.
text-the-fruit-in-cba86be1 = La fruta del centro es una escalera. Si te la comes, desaparece.
# Eat the lowest fruit to grow, climb the next two to the top one, and eat the rungs on your way down.
text-eat-the-lowest-054be0ab = Come la fruta más baja para crecer, trepa por las dos siguientes hasta la de arriba y come los peldaños al bajar.
# Thornwood
text-thornwood-ca762021 = Bosque de Espinas
# Not a scratch on you. Through the last of the trees comes a cold wind, and the track of another snake.
text-not-a-scratch-57f40c72 = Ni un rasguño. Entre los últimos árboles llega un viento frío, y el rastro de otra serpiente.
# Thorn Bridge
text-thorn-bridge-85cc44d0 = Puente de espinas
# Spikes hurt, and they hold nothing up.
text-spikes-hurt-and-43056749 = Las púas hacen daño y no sostienen nada.
# You fall only when no part of you is held up.
text-you-fall-only-ea10f711 = Solo caes cuando ninguna parte de ti tiene apoyo.
# Go straight across the narrow gap. Eat the fruit from the post, and you are long enough for the wide one.
text-go-straight-across-50da5c21 = Cruza en línea recta el hueco estrecho. Come la fruta desde el poste y tendrás largo suficiente para el ancho.
# Stepping Stone
text-stepping-stone-2ad962f8 = Punto de apoyo
# The pit is not all spikes.
text-the-pit-is-62c6daf7 = No todo el foso tiene púas.
# Carry your length past the spike, drop into the far side of the pit, and stand up straight against the wall.
text-carry-your-length-636b43cb = Lleva todo el cuerpo más allá de la púa, cae en el lado lejano del foso y ponte de pie contra el muro.
# Over the Wall
text-over-the-wall-940878a5 = Sobre el muro
# You are too short for the wall.
text-you-are-too-5571573a = Te falta largo para el muro.
# Eat the near fruit to climb it. Take the far fruit from below, turn away from the spike, and climb back over the wall.
text-eat-the-near-c6f6b67d = Come la fruta cercana para treparlo. Toma la lejana desde abajo, gira alejándote de la púa y vuelve por encima del muro.
# Thorn Valley
text-thorn-valley-25317648 = Valle de espinas
# One post in the valley is safe to stand on.
text-one-post-in-d8ae07d8 = Uno de los postes del valle es un apoyo seguro.
# Cross to the low fruit first. Then stand on the post, long enough for the high one.
text-cross-to-the-04b0addc = Cruza primero hasta la fruta baja. Luego ponte de pie en el poste, ya con largo suficiente para la alta.
# Down the Chimney
text-down-the-chimney-bfbdc8ec = Por la chimenea
# Only one column of the chimney has no spikes.
text-only-one-column-0297889a = Solo una columna de la chimenea no tiene púas.
# Get the fruit on the roof. Then hang your whole body down the left side of the chimney before you let go.
text-get-the-fruit-52e5d1ec = Toma la fruta del tejado. Luego cuelga todo el cuerpo por el lado izquierdo de la chimenea antes de soltarte.
# The Hollow
text-the-hollow-07287b2e = La cueva
# You will leave the hollow on the side that you did not enter by.
text-you-will-leave-ac4f42dd = Saldrás de la cueva por el lado por el que no entraste.
# Go past it and turn round. Enter from the right and leave to the left, long enough to climb onto its roof.
text-go-past-it-cbfa615f = Pasa de largo y da la vuelta. Entra por la derecha y sal por la izquierda, con largo suficiente para subir a su techo.
# Eye of the Needle
text-eye-of-the-2a2ed86b = Ojo de aguja
# The fruit outside the thorns can hold you.
text-the-fruit-outside-02068355 = La fruta que está fuera de las espinas puede sostenerte.
# Go up between the thorns and over the right one. Curl round the last fruit, and eat it from below.
text-go-up-between-20ca2fa7 = Sube entre las espinas y pasa sobre la de la derecha. Enróscate en la última fruta y cómela desde abajo.
# Corkscrew
text-corkscrew-0766a251 = Sacacorchos
# The nearest fruit is your only foothold.
text-the-nearest-fruit-69143957 = La fruta más cercana es tu único apoyo.
# Lie on the near fruit, and wind right round the middle thorn. Your head gets back to it as your tail runs out.
text-lie-on-the-6edea845 = Apóyate en la fruta cercana y rodea por completo la espina del centro. Tu cabeza vuelve a la fruta justo cuando se acaba tu cola.
# Candelabra
text-candelabra-8c095a7a = Candelabro
# One of the fruit is a step.
text-one-of-the-68af8457 = Una de las frutas es un escalón.
# Climb on the left fruit to reach the shelf. Eat it on your way down, and leave the right arm for last.
text-climb-on-the-d36508c0 = Súbete a la fruta de la izquierda para llegar a la repisa. Cómela al bajar y deja el brazo derecho para el final.
# Over the Hedge
text-over-the-hedge-c9c73a32 = Sobre el seto
# You must be wholly past the high thorn before you fall.
text-you-must-be-cd717f46 = Debes pasar del todo la espina alta antes de caer.
# Go over the top, on to the wall, and double back to eat your perch. Keep the fruit over the exit for the end.
text-go-over-the-938f233f = Pasa por arriba, sigue hasta el muro y regresa para comerte tu apoyo. Deja para el final la fruta que está sobre la salida.
# The Old Oak
text-the-old-oak-52e761ba = El viejo roble
# The fruit on the left is the only branch within reach.
text-the-fruit-on-aa3b425e = La fruta de la izquierda es la única rama a tu alcance.
# Get the low fruit first. Climb on the left one to the crown, then come down and eat it from below.
text-get-the-low-816cbbc6 = Toma primero la fruta baja. Sube por la de la izquierda hasta la copa; luego baja y cómela desde abajo.
# Plumb Line
text-plumb-line-3a876bde = Plomada
# There is nothing safe to stand on near the exit.
text-there-is-nothing-b2d467fc = No hay ningún apoyo seguro cerca de la salida.
# Eat the top row, and loop back so that your tail lies over the ledge. Then eat straight down. The tail catches as you drop.
text-eat-the-top-56b4ba44 = Come la fila de arriba y da la vuelta para que tu cola quede sobre la cornisa. Luego come recto hacia abajo. La cola se engancha al caer.
# Two by Two
text-two-by-two-c6cbfd96 = De dos en dos
# Nobody was left out in the cold. Together you slide down to the dunes, where someone has left the crates lying about.
text-nobody-was-left-fd036df6 = Nadie se quedó pasando frío. Te deslizas en compañía hasta las dunas, donde alguien dejó cajas tiradas.
# A Helping Tail
text-a-helping-tail-afbba05b = Una cola amiga
# A snake can stand on another, and push it.
text-a-snake-can-04c98d0b = Una serpiente puede apoyarse en otra y empujarla.
# Push your friend to the edge and climb over it. Whoever is underneath can push the other up.
text-push-your-friend-953c8663 = Empuja a tu amiga hasta el borde y pasa sobre ella. La que está debajo puede empujar a la otra hacia arriba.
# Over the Thorns
text-over-the-thorns-718c60b1 = Sobre las espinas
# The short snake cannot cross the spikes alone.
text-the-short-snake-c00025df = La serpiente corta no puede cruzar sola las púas.
# Let the short one ride on the long one, moving in turns. Beyond the spikes it becomes the post.
text-let-the-short-694036ff = Lleva a la corta sobre la larga, moviéndolas por turnos. Pasadas las púas, la corta hace de poste.
# Walk the Plank
text-walk-the-plank-0063bf59 = Por la plancha
# The snake by the exit is in just the right place. Leave it there.
text-the-snake-by-294e3c00 = La serpiente junto a la salida está justo en su sitio. Déjala ahí.
# Walk along your friend's back to the fruit, and turn round to drop into the exit. The plank leaves last.
text-walk-along-your-0718a657 = Avanza por el lomo de tu amiga hasta la fruta y da la vuelta para caer en la salida. La plancha sale al final.
# Fair Shares
text-fair-shares-9c664069 = Reparto justo
# Two middling snakes reach less than one long one.
text-two-middling-snakes-4c0a43b6 = Dos serpientes medianas alcanzan menos que una larga.
# Let one snake eat both fruit, standing on the other. Then it is tall enough to lift its friend to the exit.
text-let-one-snake-428f852a = Deja que una serpiente coma las dos frutas, subida a la otra. Así tendrá altura para alzar a su amiga hasta la salida.
# The Ford
text-the-ford-3fcda4f3 = El vado
# The rock in the middle has a top and an underside.
text-the-rock-in-55ae3a4b = La roca del centro tiene parte de arriba y parte de abajo.
# Carry one snake to the top of the rock. The other goes under it, and each then holds the other up.
text-carry-one-snake-0ca82ae0 = Lleva a una serpiente a lo alto de la roca. La otra pasa por debajo, y luego cada una sostiene a la otra.
# Snow Plough
text-snow-plough-a7e11a35 = Quitanieves
# One of you will never climb the roof, but it can be pushed there.
text-one-of-you-a92ab5d5 = Una de las dos nunca trepará al tejado, pero se la puede empujar hasta allí.
# Get under your friend and hoist it. Let it hang its head down, and shove it along the roof.
text-get-under-your-27c4c5d1 = Métete bajo tu amiga y álzala. Deja que cuelgue la cabeza hacia abajo y empújala por el tejado.
# The Doorman
text-the-doorman-8b03d7d7 = El portero
# The fruit under the exit is a step, and it has to be eaten as well.
text-the-fruit-under-3fdf1de7 = La fruta bajo la salida es un escalón, y también hay que comerla.
# Let one snake lie on it, with its head on the shut exit. It leaves the moment that the other eats the fruit.
text-let-one-snake-eebfe024 = Deja a una serpiente encima, con la cabeza en la salida cerrada. Saldrá en cuanto la otra coma la fruta.
# Toboggan
text-toboggan-aa6b5432 = Trineo
# Only a long snake can reach the post beyond the spikes.
text-only-a-long-5a1576c2 = Solo una serpiente larga alcanza el poste que hay tras las púas.
# Feed one snake everything, and shove it off the cliff with its head toward the post. Ride down on its back.
text-feed-one-snake-e6e28110 = Dale toda la comida a una serpiente y empújala por el barranco con la cabeza hacia el poste. Baja sobre su lomo.
# Ice Fishing
text-ice-fishing-34be9617 = Pesca en hielo
# Whoever fetches the low fruit cannot climb back alone.
text-whoever-fetches-the-d632a26b = La que vaya por la fruta baja no podrá volver a subir sola.
# Lift one snake to the high fruit, and let it dive for the low one. From the ledge, push it up into the exit.
text-lift-one-snake-a242fa24 = Alza a una serpiente hasta la fruta alta y deja que se lance por la baja. Desde la cornisa, empújala hacia arriba hasta la salida.
# The Tall Hat
text-the-tall-hat-31ecee73 = Sombrero de copa
# The upper snake can eat without ever walking.
text-the-upper-snake-a4639f65 = La serpiente de arriba puede comer sin caminar nunca.
# Lift your friend to the high fruit. Push it, still bent, to the fruit in the floor, then lift it to the exit.
text-lift-your-friend-06aaa41f = Alza a tu amiga hasta la fruta alta. Empújala, aún doblada, hasta la fruta del suelo y luego álzala hasta la salida.
# Three's Company
text-three-s-company-a7df9146 = No hay dos sin tres
# The lowest snake of a stack can lift all the others.
text-the-lowest-snake-8e6a777c = La serpiente más baja de una pila puede alzar a todas las demás.
# Lay the long snake across the gap first. Stack the short ones on it, and push the whole tower up.
text-lay-the-long-2ea13649 = Tiende primero la serpiente larga sobre el hueco. Apila encima las cortas y empuja toda la torre hacia arriba.
# Heavy Lifting
text-heavy-lifting-a6a10267 = Carga pesada
# Every crate is where it should be. As the sun goes down, two lights begin to turn in the dark.
text-every-crate-is-3079c120 = Cada caja está en su sitio. Al ponerse el sol, dos luces empiezan a girar en la oscuridad.
# Step Stool
text-step-stool-112de8f0 = Taburete
# Crates can be pushed, and they hold a snake up.
text-crates-can-be-76d8ec89 = Las cajas se pueden empujar y sostienen a una serpiente.
# The wall is too high, but the crate is not.
text-the-wall-is-e18fdd5a = El muro es demasiado alto, pero la caja no.
# Push the crate up to the wall, and climb on it.
text-push-the-crate-0a731621 = Empuja la caja hasta el muro y súbete a ella.
# Thorn Raft
text-thorn-raft-791340f9 = La balsa
# Spikes do not hurt a crate.
text-spikes-do-not-944e9218 = Las púas no dañan las cajas.
# Eat the fruit, then push the crate out onto the spikes, and use it as a raft.
text-eat-the-fruit-98784673 = Come la fruta, luego empuja la caja sobre las púas y úsala de balsa.
# Stepping Crates
text-stepping-crates-d5bacae9 = De caja en caja
# A crate can slide across another crate.
text-a-crate-can-55425d94 = Una caja puede deslizarse sobre otra.
# Push both crates. The first fills the near end of the pit, and the second crosses it to fill the next.
text-push-both-crates-890bb178 = Empuja las dos cajas. La primera llena el extremo cercano del foso y la segunda pasa por encima para llenar lo siguiente.
# Top Shelf
text-top-shelf-891ce024 = Repisa alta
# The crate on the shelf is needed by the wall.
text-the-crate-on-45c2089b = La caja de la repisa hace falta junto al muro.
# Push it off the shelf to the right. Then get down behind it, and push it to the wall.
text-push-it-off-40dd0bb5 = Tírala de la repisa hacia la derecha. Luego baja detrás de ella y empújala hasta el muro.
# Trestle
text-trestle-832c38af = Caballete
# The fruit is a piece of road, for a while.
text-the-fruit-is-5fedeb1d = La fruta es un tramo de camino, por un rato.
# Push the crate across the fruit so that it drops beyond. Then eat the fruit, and you are low enough to push again.
text-push-the-crate-4b122405 = Empuja la caja sobre la fruta para que caiga más allá. Luego come la fruta y quedarás lo bastante abajo para volver a empujar.
# Heave-ho
text-heave-ho-bfaae307 = ¡Arriba!
# A crate can be pushed upward too.
text-a-crate-can-4b343513 = Una caja también se puede empujar hacia arriba.
# Lift the crate on your head, and let it settle on your back, level with the step. Then push it under the exit.
text-lift-the-crate-9e971dcd = Alza la caja con la cabeza y deja que se pose en tu lomo, a la altura del escalón. Luego empújala bajo la salida.
# Dumbbell
text-dumbbell-7342ebc0 = La pesa
# Where does the dumbbell have to rest, for you to reach the exit?
text-where-does-the-b64e8594 = ¿Dónde tiene que apoyarse la pesa para que llegues a la salida?
# Push it into its slots, go round, and lift it out from below. Then it can be pushed onto the far posts.
text-push-it-into-0c719d5a = Empújala a sus ranuras, rodéala y sácala alzándola desde abajo. Así podrás empujarla sobre los postes lejanos.
# Under the Eaves
text-under-the-eaves-583363bf = Bajo el alero
# You cannot climb the post while it is under the roof, or right beside it.
text-you-cannot-climb-51f0ac45 = No puedes trepar al poste mientras esté bajo el tejado o justo a su lado.
# Push it well clear of the house, climb it, and push it back from the other side.
text-push-it-well-289b60a0 = Empújalo bien lejos de la casa, trépalo y empújalo de vuelta desde el otro lado.
# Good Catch
text-good-catch-af204670 = Buena atrapada
# What is holding the crate up?
text-what-is-holding-7c0af59c = ¿Qué sostiene la caja?
# Eat the fruit under the crate, and let it ride down on you. Then knock it off to the left, under the exit.
text-eat-the-fruit-09cfaa00 = Come la fruta bajo la caja y deja que baje sobre ti. Luego tírala hacia la izquierda, bajo la salida.
# The Lintel
text-the-lintel-db4fd7bd = El dintel
# The beam will block the door if it ever reaches the floor.
text-the-beam-will-46a9d531 = La viga bloqueará la puerta si llega a tocar el suelo.
# Hoist the beam to the ceiling as you eat. Go back underneath it, so that it rides on your back.
text-hoist-the-beam-402e2ddd = Alza la viga hasta el techo mientras comes. Regresa por debajo, para llevarla sobre el lomo.
# The Pier
text-the-pier-bf65e1c5 = El muelle
# The crate is needed on the lower island, and its foot is all that it needs to stand on.
text-the-crate-is-24f07d41 = La caja hace falta en la isla baja, y le basta su pie para sostenerse.
# Push it off the roof and drop down behind it. Slide it out until only its foot is held, and walk off its end.
text-push-it-off-8791bbad = Tírala del tejado y déjate caer detrás de ella. Deslízala hasta que solo su pie tenga apoyo y salta desde su extremo.
# The Anvil
text-the-anvil-0ab6c118 = El yunque
# The block has to move, and there is a slot behind its foot.
text-the-block-has-b42d83fb = El bloque tiene que moverse, y hay una ranura detrás de su pie.
# Use the low fruit to reach the high one. Then eat it, go down the slot, and push the block by its foot.
text-use-the-low-3e8caf40 = Usa la fruta baja para alcanzar la alta. Luego cómela, baja por la ranura y empuja el bloque por el pie.
# Doors in the Dark
text-doors-in-the-a7459c1e = Puertas en la noche
# You have been in two places at once, and come out whole. Only the mountain is left, and it is smoking.
text-you-have-been-2bcb5e2d = Estuviste en dos lugares a la vez y saliste de una pieza. Solo queda la montaña, y echa humo.
# Side Door
text-side-door-8fe02f99 = Puerta lateral
# A portal moves a whole snake to the other one.
text-a-portal-moves-dfd7c26a = Un portal lleva a una serpiente entera hasta el otro.
# There is no way across but the portal.
text-there-is-no-e3710897 = No hay más forma de cruzar que el portal.
# Walk into the portal. You come out of the other one in the same shape.
text-walk-into-the-b68e1d47 = Entra en el portal. Saldrás por el otro con la misma forma.
# Leap of Faith
text-leap-of-faith-80446d4f = Salto de fe
# The way up is down.
text-the-way-up-33bf2d00 = Para subir hay que bajar.
# Walk off the end, into the portal. Cross both fruit to the ledge before you turn to eat them.
text-walk-off-the-de9026ae = Salta desde el borde al portal. Cruza sobre las dos frutas hasta la cornisa antes de girar para comerlas.
# No Room
text-no-room-42d26268 = Sin espacio
# A portal does nothing if you would not fit at the other end.
text-a-portal-does-b55cbf82 = Un portal no hace nada si no cabes en el otro extremo.
# Come in with your tail in the air. The stone at the far end is then in its way, and you walk straight through.
text-come-in-with-a5ec7899 = Entra con la cola en alto. Así le estorba la piedra del otro extremo, y pasas de largo.
# The Vault
text-the-vault-ec484896 = La bóveda
# You need the fruit outside to reach the portal.
text-you-need-the-314c9273 = Necesitas la fruta de fuera para alcanzar el portal.
# Stand on it, and fetch the fruit in the vault. Come back to eat it, and then you can reach the portal alone.
text-stand-on-it-df18fb60 = Súbete a ella y ve por la fruta de la bóveda. Vuelve a comerla, y entonces alcanzarás el portal sin ayuda.
# Return Ticket
text-return-ticket-7d8fd97d = Ida y vuelta
# A portal that you come out of does not send you back.
text-a-portal-that-02d51543 = El portal del que sales no te manda de vuelta.
# Go up for the fruit, and come round to the roof again. Enter the upper portal heading left, and keep going.
text-go-up-for-79796306 = Sube por la fruta y da la vuelta hasta el tejado otra vez. Entra en el portal de arriba yendo hacia la izquierda y sigue adelante.
# By the Neck
text-by-the-neck-c5d2b747 = Por el cuello
# Any part of a snake can set a portal off, even in a fall.
text-any-part-of-5e6dbaff = Cualquier parte de una serpiente puede activar un portal, incluso al caer.
# Hang over the left portal with your head raised. Fall so that your neck enters it, and your head comes out on the exit.
text-hang-over-the-6ac33459 = Cuélgate sobre el portal izquierdo con la cabeza en alto. Cae de modo que entre tu cuello, y tu cabeza aparecerá en la salida.
# The Cork
text-the-cork-98ac4950 = El corcho
# Why does the upper portal not work yet?
text-why-does-the-0b21204f = ¿Por qué no funciona todavía el portal de arriba?
# The fruit below is in the way, so you can dive through the portal to eat it. The lower one then lifts you out.
text-the-fruit-below-77ffd170 = La fruta de abajo estorba, así que puedes lanzarte a través del portal para comerla. Luego el portal de abajo te saca de allí.
# The Birdcage
text-the-birdcage-33acbd5a = La jaula
# The cage is only four cells wide and two high.
text-the-cage-is-234a69ef = La jaula solo mide cuatro casillas de ancho y dos de alto.
# Eat all three fruit, then fold yourself in two, and enter the portal from the right.
text-eat-all-three-81528b00 = Come las tres frutas, luego dóblate en dos y entra en el portal desde la derecha.
# Crosswind
text-crosswind-a116ef1f = Viento cruzado
# The portals are not quite one above the other.
text-the-portals-are-15637e39 = Los portales no están exactamente uno encima del otro.
# Get on top of both fruit. Eat the left one, and then the right, head first: each trip through the portals takes you nearer the exit.
text-get-on-top-183b6feb = Súbete a las dos frutas. Come la de la izquierda y luego la de la derecha, de cabeza: cada viaje por los portales te acerca a la salida.
# Two Rooms
text-two-rooms-6e3267e8 = Dos salas
# The fruit beside you will be more use later.
text-the-fruit-beside-a3fbbebb = La fruta que tienes al lado será más útil después.
# Clear the left room first. Come back head down, eat the last fruit from the side, and rise to the exit.
text-clear-the-left-e52cbfcf = Vacía primero la sala izquierda. Vuelve cabeza abajo, come la última fruta desde un lado y sube a la salida.
# Rabbit Hole
text-rabbit-hole-33cc90f5 = La madriguera
# Nothing can climb out of that hole. But your tail falls too.
text-nothing-can-climb-7b915a1e = Nada puede salir trepando de ese agujero. Pero tu cola también cae.
# Dive for the fruit in the hole with your tail over the portal. You come out hanging on the middle fruit.
text-dive-for-the-8e7f164b = Lánzate por la fruta del agujero con la cola sobre el portal. Saldrás colgando de la fruta del centro.
# Fire Mountain
text-fire-mountain-b5604ccb = Montaña de Fuego
# From the first apple to the top of the mountain, everything has been eaten. The snakes are going to lie down for a while.
text-from-the-first-ee759f0c = Desde la primera manzana hasta la cima de la montaña, no queda nada por comer. Las serpientes van a echarse un rato.
# Special Delivery
text-special-delivery-766f92a8 = Entrega especial
# Crates go through portals too.
text-crates-go-through-76b7e948 = Las cajas también pasan por los portales.
# Crates can use portals.
text-crates-can-use-11897a2e = Las cajas pueden usar los portales.
# Post the crate through, follow it, and push it to the wall as a step.
text-post-the-crate-5264ea42 = Envía la caja por el portal, síguela y empújala hasta el muro para usarla de escalón.
# Return to Sender
text-return-to-sender-813af87e = Al remitente
# The crate is on the wrong side of the portal for you.
text-the-crate-is-56e99730 = La caja está en el lado del portal que no te sirve.
# Go through, and get round behind the crate. Push it back through, follow it, and slide it toward the exit.
text-go-through-and-723ccb59 = Cruza y ponte detrás de la caja. Empújala de vuelta por el portal, síguela y deslízala hacia la salida.
# Living Bridge
text-living-bridge-f8f9ee43 = Puente vivo
# The crate must not fall into the hole. Something else can.
text-the-crate-must-31d9e638 = La caja no debe caer en el agujero. Otra cosa sí puede.
# Push your friend into the hole, and slide the crate across its back. Then climb the crate together.
text-push-your-friend-72bebba0 = Empuja a tu amiga al agujero y desliza la caja sobre su lomo. Luego sube a la caja con ella.
# Relay
text-relay-9cfbcdbd = Relevo
# A snake can be pushed into a portal.
text-a-snake-can-dc3c86aa = Se puede empujar a una serpiente dentro de un portal.
# Both must visit the far island. To come home, lift one into the high portal, and use it as a step.
text-both-must-visit-895ba3bb = Las dos deben visitar la isla lejana. Para volver, alza a una hasta el portal alto y úsala de escalón.
# Soft Landing
text-soft-landing-c6378022 = Aterrizaje suave
# Whoever goes through first lands on the fruit.
text-whoever-goes-through-6fff5e90 = La primera en cruzar cae sobre la fruta.
# Push your friend through, and follow so that you land on top. From there you can reach the high fruit.
text-push-your-friend-97437242 = Empuja a tu amiga por el portal y síguela para caer encima. Desde ahí alcanzarás la fruta alta.
# Gatepost
text-gatepost-d11457b7 = El poste
# The post belongs in the hole, and one of you is lying there.
text-the-post-belongs-5d065dfd = El poste va en el agujero, y una de las dos está tendida ahí.
# Pull out of the hole and lift the post, so that your friend can push it in. It is then your step to the exit.
text-pull-out-of-012ad1d4 = Sal del agujero y alza el poste para que tu amiga pueda empujarlo dentro. Será tu escalón hacia la salida.
# Airmail
text-airmail-a39b3fda = Correo aéreo
# The high portal is not for you.
text-the-high-portal-c8e2dd3d = El portal alto no es para ti.
# Get under the crate by way of the low fruit, and push it straight up into the portal. It lands under the exit.
text-get-under-the-f312171d = Métete bajo la caja pasando por la fruta baja y empújala recto hacia arriba hasta el portal. Caerá bajo la salida.
# Doorstop
text-doorstop-57a9e8f8 = Tope de puerta
# The exit lies behind a portal, and that works only while there is room at its other end.
text-the-exit-lies-a3860bb6 = La salida está detrás de un portal, y este solo funciona mientras haya espacio en su otro extremo.
# Park one snake where the other would come out. When the first has left, the second can take the portal itself.
text-park-one-snake-6be77678 = Deja a una serpiente donde aparecería la otra. Cuando la primera haya salido, la segunda podrá usar el portal.
# The Feast
text-the-feast-d5bf4d71 = El festín
# Each of you starts on the side where the other is needed.
text-each-of-you-9fa87f6f = Cada una empieza en el lado donde hace falta la otra.
# Bring one through, and let it lift the other into the portal to fetch the fruit. Then climb the crate together.
text-bring-one-through-1f915aea = Haz cruzar a una y deja que alce a la otra hasta el portal para ir por la fruta. Luego sube a las dos a la caja.
# Parting Gift
text-parting-gift-6c106706 = Regalo de despedida
# The last to leave needs a step, and the first to leave can let one fall.
text-the-last-to-33e0611e = La última en salir necesita un escalón, y la primera puede dejar caer uno.
# Load the crate onto the short snake, and lift both. When it leaves, the crate drops where the other needs it.
text-load-the-crate-c74addcc = Carga la caja sobre la serpiente corta y alza a ambas. Cuando esta salga, la caja caerá donde la otra la necesita.
# Picnic
text-picnic-2230e2a3 = Pícnic
# Food Court
text-food-court-e6274f15 = Patio de comidas
# Hot Pot
text-hot-pot-66fb5c23 = Olla caliente
# Sunlit Lagoon
text-sunlit-lagoon-a81ecf6a = Laguna soleada
# Open, bright water with few mines.
text-open-bright-water-3f16b9ee = Aguas abiertas y claras, con pocas minas.
# Nipper
text-nipper-89fd98bd = Mordelón
# Hunter
text-hunter-4d7b8953 = Cazador
# Prowler
text-prowler-f2955f0c = Merodeador
# Giant
text-giant-8fdc99d6 = Gigante
# Kelp Forest
text-kelp-forest-6ea9cdee = Bosque de algas
# Long and shallow, with big schools and ambushers.
text-long-and-shallow-37f0cee7 = Largo y poco profundo, con grandes cardúmenes y emboscadas.
# Darter
text-darter-b516904d = Saeta
# Raider
text-raider-fba70225 = Saqueador
# Stalker
text-stalker-2843def6 = Acechador
# Mine Trench
text-mine-trench-cfbbce90 = Fosa minada
# Deep and mined, with richer gems and more shark.
text-deep-and-mined-1766cafd = Profunda y minada, con gemas más valiosas y más tiburón.
# Lurker
text-lurker-db5fc72f = Sigiloso
# Biter
text-biter-57460bc3 = Mordedor
# Brute
text-brute-019617bd = Bestia
# Lunch Rush
text-lunch-rush-f324e1cd = Hora punta
# The plates at the edge are worth the trip.
text-the-plates-at-d1cd5017 = Los platos del borde merecen el viaje.
# Skewers
text-skewers-d04181ec = Brochetas
# Every red post is sharp. What you eat on the way pays for your boost.
text-every-red-post-ce642f1a = Todo poste rojo pincha. Lo que comas por el camino paga tu turbo.
# Food Fight
text-food-fight-a423127c = Guerra de comida
# You are with the blue team, and pass through its snakes. Everything that they eat counts.
text-you-are-with-e55f86a6 = Vas con el equipo azul y atraviesas a sus serpientes. Todo lo que comen cuenta.
# Head of the Table
text-head-of-the-c038eaa4 = Puesto de honor
# Stay on the big plate. Everyone else wants what is on it.
text-stay-on-the-4f196daa = Quédate en el plato grande. Todas las demás quieren lo que hay en él.
# The Big Cheese
text-the-big-cheese-a93d25b7 = El gran queso
# Big Cheese
text-big-cheese-c736ed7c = Gran Queso
# It is long, and slow to turn. Eat until you can boost, and then cut across its nose.
text-it-is-long-ddbb3087 = Es largo y gira despacio. Come hasta tener turbo y crúzate por delante.
# It will be back, but smaller.
text-it-will-be-e969ebc4 = Volverá, pero más pequeño.
# Last Noodle
text-last-noodle-5142b239 = El último fideo
# The rim is scalding, and nobody comes back. Head on, the larger snake wins.
text-the-rim-is-7b5db52d = El borde quema y nadie vuelve. De frente, gana la serpiente más grande.
# You have the pot to yourself.
text-you-have-the-f2116929 = La olla es toda tuya.
# Small Fry
text-small-fry-08f842eb = Pezqueñines
# Eat the fish with round numbers, and keep away from the spiky ones.
text-eat-the-fish-1680863b = Come los peces con número redondo y aléjate de los de pinchos.
# The Narrows
text-the-narrows-f113b7ba = El estrecho
# Over, under and over again. Something lives in each gap.
text-over-under-and-40363082 = Por arriba, por abajo y otra vez por arriba. En cada hueco vive algo.
# Gulf Stream
text-gulf-stream-a17d0bc5 = Corriente del Golfo
# Once round the island. The current is faster than you are, so stay in it.
text-once-round-the-c170fcaa = Una vuelta a la isla. La corriente es más rápida que tú: no la dejes.
# The Spring
text-the-spring-3e284a47 = El manantial
# The water wells up here, and would carry you into the mines. Hold your place.
text-the-water-wells-50e29df1 = Aquí brota el agua y te arrastra hacia las minas. Aguanta en tu sitio.
# Shark Alley
text-shark-alley-07660d12 = Callejón del tiburón
# When a band turns red, get out of it. The rocks will be in your way.
text-when-a-band-bb91a592 = Cuando una franja se ponga roja, sal de ella. Las rocas te estorbarán.
# Bite Back
text-bite-back-b4ae707f = Devuelve el mordisco
# You are big enough at last. Let its jaws go by, and bite its side.
text-you-are-big-4c8fd948 = Por fin eres lo bastante grande. Deja pasar sus fauces y muérdele el costado.
# The reef is quiet again.
text-the-reef-is-6c2a417c = El arrecife vuelve a estar en calma.
# Nibbler
text-nibbler-333229db = Picoteador
