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
text-a-reef-to-b50111f9 = Restaure um recife, para até 3
# Every model, texture and tune is computed as you play.
text-every-model-texture-1eff9ebe = Cada modelo, textura e melodia é calculado enquanto você joga.
# First Bites
text-first-bites-7dea0d9c = Primeiras Mordidas
# The meadow is picked clean, and you know what holds a snake up. Something prickly grows in the woods ahead.
text-the-meadow-is-f419c3d5 = Não sobrou nada no campo, e você já sabe o que sustenta uma cobra. Algo espinhoso cresce no bosque adiante.
# First Bite
text-first-bite-e2f95dda = Primeira Mordida
# The exit stays shut while any fruit is left.
text-the-exit-stays-70a86992 = A saída fica fechada enquanto restar alguma fruta.
# Eat the apple, then rise by one and go right along the ledge.
text-eat-the-apple-da266cf7 = Coma a maçã, depois suba uma casa e siga para a direita pela plataforma.
# Look Behind You
text-look-behind-you-bac9f428 = Olhe para Trás
# The fruit is behind you, and a snake cannot back up.
text-the-fruit-is-79a73f07 = A fruta está atrás de você, e cobra não anda de ré.
# Go up and over your own tail to turn round, then do the same to come back.
text-go-up-and-af4ed264 = Suba e passe por cima da própria cauda para dar meia-volta, depois faça o mesmo para voltar.
# The Crack
text-the-crack-175bb283 = A Fenda
# Could you get out of the crack again?
text-could-you-get-c19bea62 = Você conseguiria sair da fenda depois?
# Eat the far apple first. A snake of four can dip into the crack and keep its tail on the ground.
text-eat-the-far-e46f1a95 = Coma primeiro a maçã distante. Uma cobra de tamanho quatro consegue entrar na fenda e manter a cauda no chão.
# Room for Dessert
text-room-for-dessert-aa050ddc = Cabe a Sobremesa
# Each fruit is a little harder to reach than the last.
text-each-fruit-is-4c38e608 = Cada fruta é um pouco mais difícil de alcançar que a anterior.
# Eat the low one, then the left one. Only then can you climb onto the table and reach the right.
text-eat-the-low-0aa70860 = Coma a de baixo, depois a da esquerda. Só então você consegue subir na mesa e alcançar a da direita.
# Windfall
text-windfall-a0b79337 = Fruta no Pé
# Fruit holds you up for as long as you leave it.
text-fruit-holds-you-1214286c = A fruta sustenta você enquanto não for comida.
# Walk over the row of fruit to the top one. Then go back, and eat your way across.
text-walk-over-the-b9ac1111 = Ande sobre a fileira de frutas até a mais alta. Depois volte e atravesse comendo.
# The Well
text-the-well-0065a632 = O Poço
# Whatever goes down the well has to come up again.
text-whatever-goes-down-2d68b2e9 = Tudo o que desce no poço tem de subir de novo.
# Eat only the upper fruit in the well, and climb out on the lower. Come back for it when you are longer.
text-eat-only-the-be0b1591 = Coma só a fruta de cima no poço e saia apoiando-se na de baixo. Volte para buscá-la quando estiver maior.
# Stilts
text-stilts-b2368b4c = Pernas de Pau
# You land in the shape that you fell in.
text-you-land-in-4a8d1fe8 = Você pousa na mesma forma em que caiu.
# After the top fruit, keep rising as you slide off your perch. You land upright, with your head beside it.
text-after-the-top-eb7c7692 = Depois da fruta do alto, continue subindo enquanto escorrega do seu apoio. Você pousa de pé, com a cabeça ao lado dele.
# Trapdoors
text-trapdoors-9958599e = Alçapões
# What happens when you eat the fruit that you lie on?
text-what-happens-when-3498cbc3 = O que acontece quando você come a fruta em que se apoia?
# Climb to the highest fruit first. Then eat each perch from under yourself, from the side, and drop onto the exit.
text-climb-to-the-648286ad = Suba primeiro até a fruta mais alta. Depois coma, pelo lado, cada apoio debaixo de você e caia na saída.
# High Dive
text-high-dive-305daa1b = Salto Ornamental
# Only a head that comes to rest on the exit wins. Which fruit is right above it?
text-only-a-head-6c48454c = Só vence a cabeça que parar na saída. Qual fruta está bem acima dela?
# Save the fruit by the right tower. Eat it last, from the left, and dive with your head down.
text-save-the-fruit-906fef6c = Guarde a fruta junto à torre da direita. Coma-a por último, vindo da esquerda, e mergulhe de cabeça para baixo.
# Round the Pillar
text-round-the-pillar-a7364f95 = Em Volta do Pilar
# The two fruit by the door are easiest, and that is the trap.
text-the-two-fruit-d4c6a629 = As duas frutas perto da porta são as mais fáceis, e essa é a armadilha.
# Eat one fruit, cross the pillar, and dip down behind it for the far one. Finish with the pair, from below.
text-eat-one-fruit-92f9f209 = Coma uma fruta, passe pelo pilar e desça atrás dele para pegar a distante. Termine com o par, por baixo.
# Beanstalk
text-beanstalk-914b2833 = Pé de Feijão
# The fruit in the middle is a ladder. Eat it and it is gone.
text-the-fruit-in-cba86be1 = As frutas do meio são uma escada. Se você comer, ela some.
# Eat the lowest fruit to grow, climb the next two to the top one, and eat the rungs on your way down.
text-eat-the-lowest-054be0ab = Coma a fruta mais baixa para crescer, suba pelas duas seguintes até a do topo e coma os degraus na descida.
# Thornwood
text-thornwood-ca762021 = Bosque dos Espinhos
# Not a scratch on you. Through the last of the trees comes a cold wind, and the track of another snake.
text-not-a-scratch-57f40c72 = Nem um arranhão. Por entre as últimas árvores surgem um vento frio e o rastro de outra cobra.
# Thorn Bridge
text-thorn-bridge-85cc44d0 = Ponte de Espinhos
# Spikes hurt, and they hold nothing up.
text-spikes-hurt-and-43056749 = Espinhos machucam e não sustentam nada.
# You fall only when no part of you is held up.
text-you-fall-only-ea10f711 = Você só cai quando nenhuma parte sua está apoiada.
# Go straight across the narrow gap. Eat the fruit from the post, and you are long enough for the wide one.
text-go-straight-across-50da5c21 = Atravesse reto o vão estreito. Coma a fruta de cima do poste, e você terá tamanho para o vão largo.
# Stepping Stone
text-stepping-stone-2ad962f8 = Caminho das Pedras
# The pit is not all spikes.
text-the-pit-is-62c6daf7 = Nem tudo no fosso é espinho.
# Carry your length past the spike, drop into the far side of the pit, and stand up straight against the wall.
text-carry-your-length-636b43cb = Leve o corpo todo para além do espinho, caia no lado mais distante do fosso e fique de pé junto à parede.
# Over the Wall
text-over-the-wall-940878a5 = Pulando o Muro
# You are too short for the wall.
text-you-are-too-5571573a = Falta tamanho para você subir o muro.
# Eat the near fruit to climb it. Take the far fruit from below, turn away from the spike, and climb back over the wall.
text-eat-the-near-c6f6b67d = Coma a fruta próxima para subir nele. Pegue a distante por baixo, vire para longe do espinho e volte por cima do muro.
# Thorn Valley
text-thorn-valley-25317648 = Vale dos Espinhos
# One post in the valley is safe to stand on.
text-one-post-in-d8ae07d8 = Um dos postes do vale é um apoio seguro.
# Cross to the low fruit first. Then stand on the post, long enough for the high one.
text-cross-to-the-04b0addc = Atravesse primeiro até a fruta baixa. Depois fique de pé no poste, já com tamanho para a alta.
# Down the Chimney
text-down-the-chimney-bfbdc8ec = Chaminé Abaixo
# Only one column of the chimney has no spikes.
text-only-one-column-0297889a = Só uma coluna da chaminé não tem espinhos.
# Get the fruit on the roof. Then hang your whole body down the left side of the chimney before you let go.
text-get-the-fruit-52e5d1ec = Pegue a fruta do telhado. Depois pendure o corpo inteiro pelo lado esquerdo da chaminé antes de se soltar.
# The Hollow
text-the-hollow-07287b2e = A Gruta
# You will leave the hollow on the side that you did not enter by.
text-you-will-leave-ac4f42dd = Você vai sair da gruta pelo lado oposto ao da entrada.
# Go past it and turn round. Enter from the right and leave to the left, long enough to climb onto its roof.
text-go-past-it-cbfa615f = Passe por ela e dê meia-volta. Entre pela direita e saia pela esquerda, com tamanho para subir no teto dela.
# Eye of the Needle
text-eye-of-the-2a2ed86b = Buraco da Agulha
# The fruit outside the thorns can hold you.
text-the-fruit-outside-02068355 = A fruta fora dos espinhos pode sustentar você.
# Go up between the thorns and over the right one. Curl round the last fruit, and eat it from below.
text-go-up-between-20ca2fa7 = Suba entre os espinhos e passe por cima do da direita. Contorne a última fruta e coma-a por baixo.
# Corkscrew
text-corkscrew-0766a251 = Saca-rolhas
# The nearest fruit is your only foothold.
text-the-nearest-fruit-69143957 = A fruta mais próxima é seu único apoio.
# Lie on the near fruit, and wind right round the middle thorn. Your head gets back to it as your tail runs out.
text-lie-on-the-6edea845 = Deite na fruta próxima e dê a volta completa no espinho do meio. Sua cabeça volta a ela bem quando a cauda acaba.
# Candelabra
text-candelabra-8c095a7a = Candelabro
# One of the fruit is a step.
text-one-of-the-68af8457 = Uma das frutas é um degrau.
# Climb on the left fruit to reach the shelf. Eat it on your way down, and leave the right arm for last.
text-climb-on-the-d36508c0 = Suba na fruta da esquerda para alcançar a prateleira. Coma-a na descida e deixe o braço direito por último.
# Over the Hedge
text-over-the-hedge-c9c73a32 = Sobre a Cerca Viva
# You must be wholly past the high thorn before you fall.
text-you-must-be-cd717f46 = Você precisa passar totalmente do espinho alto antes de cair.
# Go over the top, on to the wall, and double back to eat your perch. Keep the fruit over the exit for the end.
text-go-over-the-938f233f = Passe por cima, siga até o muro e volte para comer seu apoio. Deixe a fruta acima da saída para o final.
# The Old Oak
text-the-old-oak-52e761ba = O Velho Carvalho
# The fruit on the left is the only branch within reach.
text-the-fruit-on-aa3b425e = A fruta da esquerda é o único galho ao seu alcance.
# Get the low fruit first. Climb on the left one to the crown, then come down and eat it from below.
text-get-the-low-816cbbc6 = Pegue primeiro a fruta baixa. Suba pela da esquerda até a copa, depois desça e coma-a por baixo.
# Plumb Line
text-plumb-line-3a876bde = Fio de Prumo
# There is nothing safe to stand on near the exit.
text-there-is-nothing-b2d467fc = Não há apoio seguro perto da saída.
# Eat the top row, and loop back so that your tail lies over the ledge. Then eat straight down. The tail catches as you drop.
text-eat-the-top-56b4ba44 = Coma a fileira de cima e faça a volta para deixar a cauda sobre a plataforma. Depois coma reto para baixo. A cauda engancha na queda.
# Two by Two
text-two-by-two-c6cbfd96 = De Dois em Dois
# Nobody was left out in the cold. Together you slide down to the dunes, where someone has left the crates lying about.
text-nobody-was-left-fd036df6 = Ninguém ficou para trás no frio. Vocês deslizam até as dunas, onde alguém deixou caixotes espalhados.
# A Helping Tail
text-a-helping-tail-afbba05b = Uma Cauda Amiga
# A snake can stand on another, and push it.
text-a-snake-can-04c98d0b = Uma cobra pode subir em outra e empurrá-la.
# Push your friend to the edge and climb over it. Whoever is underneath can push the other up.
text-push-your-friend-953c8663 = Empurre sua amiga até a beirada e passe por cima dela. Quem estiver embaixo pode empurrar a outra para cima.
# Over the Thorns
text-over-the-thorns-718c60b1 = Sobre os Espinhos
# The short snake cannot cross the spikes alone.
text-the-short-snake-c00025df = A cobra curta não atravessa os espinhos sozinha.
# Let the short one ride on the long one, moving in turns. Beyond the spikes it becomes the post.
text-let-the-short-694036ff = Deixe a curta ir de carona na comprida, movendo uma de cada vez. Depois dos espinhos, ela vira o poste.
# Walk the Plank
text-walk-the-plank-0063bf59 = Andando na Prancha
# The snake by the exit is in just the right place. Leave it there.
text-the-snake-by-294e3c00 = A cobra perto da saída está no lugar certo. Deixe-a lá.
# Walk along your friend's back to the fruit, and turn round to drop into the exit. The plank leaves last.
text-walk-along-your-0718a657 = Ande pelas costas da sua amiga até a fruta e dê meia-volta para cair na saída. A prancha sai por último.
# Fair Shares
text-fair-shares-9c664069 = Divisão Justa
# Two middling snakes reach less than one long one.
text-two-middling-snakes-4c0a43b6 = Duas cobras médias alcançam menos que uma comprida.
# Let one snake eat both fruit, standing on the other. Then it is tall enough to lift its friend to the exit.
text-let-one-snake-428f852a = Deixe uma cobra comer as duas frutas, em cima da outra. Assim ela terá altura para erguer a amiga até a saída.
# The Ford
text-the-ford-3fcda4f3 = A Travessia
# The rock in the middle has a top and an underside.
text-the-rock-in-55ae3a4b = A pedra do meio tem um lado de cima e um de baixo.
# Carry one snake to the top of the rock. The other goes under it, and each then holds the other up.
text-carry-one-snake-0ca82ae0 = Leve uma cobra ao topo da pedra. A outra passa por baixo, e então uma sustenta a outra.
# Snow Plough
text-snow-plough-a7e11a35 = Limpa-neve
# One of you will never climb the roof, but it can be pushed there.
text-one-of-you-a92ab5d5 = Uma de vocês nunca vai escalar o telhado, mas pode ser empurrada até lá.
# Get under your friend and hoist it. Let it hang its head down, and shove it along the roof.
text-get-under-your-27c4c5d1 = Entre embaixo da sua amiga e levante-a. Deixe-a pendurar a cabeça para baixo e empurre-a pelo telhado.
# The Doorman
text-the-doorman-8b03d7d7 = O Porteiro
# The fruit under the exit is a step, and it has to be eaten as well.
text-the-fruit-under-3fdf1de7 = A fruta sob a saída é um degrau, e também precisa ser comida.
# Let one snake lie on it, with its head on the shut exit. It leaves the moment that the other eats the fruit.
text-let-one-snake-eebfe024 = Deixe uma cobra deitada nela, com a cabeça na saída fechada. Ela sai assim que a outra comer a fruta.
# Toboggan
text-toboggan-aa6b5432 = Trenó
# Only a long snake can reach the post beyond the spikes.
text-only-a-long-5a1576c2 = Só uma cobra comprida alcança o poste depois dos espinhos.
# Feed one snake everything, and shove it off the cliff with its head toward the post. Ride down on its back.
text-feed-one-snake-e6e28110 = Dê tudo para uma cobra comer e empurre-a do penhasco com a cabeça voltada para o poste. Desça nas costas dela.
# Ice Fishing
text-ice-fishing-34be9617 = Pesca no Gelo
# Whoever fetches the low fruit cannot climb back alone.
text-whoever-fetches-the-d632a26b = Quem buscar a fruta baixa não consegue subir de volta sem ajuda.
# Lift one snake to the high fruit, and let it dive for the low one. From the ledge, push it up into the exit.
text-lift-one-snake-a242fa24 = Erga uma cobra até a fruta alta e deixe-a mergulhar atrás da baixa. Da plataforma, empurre-a para cima até a saída.
# The Tall Hat
text-the-tall-hat-31ecee73 = A Cartola
# The upper snake can eat without ever walking.
text-the-upper-snake-a4639f65 = A cobra de cima pode comer sem nunca andar.
# Lift your friend to the high fruit. Push it, still bent, to the fruit in the floor, then lift it to the exit.
text-lift-your-friend-06aaa41f = Erga sua amiga até a fruta alta. Empurre-a, ainda dobrada, até a fruta no chão e depois erga-a até a saída.
# Three's Company
text-three-s-company-a7df9146 = Três É Bom
# The lowest snake of a stack can lift all the others.
text-the-lowest-snake-8e6a777c = A cobra mais baixa de uma pilha pode erguer todas as outras.
# Lay the long snake across the gap first. Stack the short ones on it, and push the whole tower up.
text-lay-the-long-2ea13649 = Primeiro deite a cobra comprida sobre o vão. Empilhe as curtas nela e empurre a torre toda para cima.
# Heavy Lifting
text-heavy-lifting-a6a10267 = Pegando no Pesado
# Every crate is where it should be. As the sun goes down, two lights begin to turn in the dark.
text-every-crate-is-3079c120 = Cada caixote está no seu lugar. Quando o sol se põe, duas luzes começam a girar no escuro.
# Step Stool
text-step-stool-112de8f0 = Banquinho
# Crates can be pushed, and they hold a snake up.
text-crates-can-be-76d8ec89 = Caixotes podem ser empurrados e sustentam uma cobra.
# The wall is too high, but the crate is not.
text-the-wall-is-e18fdd5a = O muro é alto demais, mas o caixote não.
# Push the crate up to the wall, and climb on it.
text-push-the-crate-0a731621 = Empurre o caixote até o muro e suba nele.
# Thorn Raft
text-thorn-raft-791340f9 = Jangada
# Spikes do not hurt a crate.
text-spikes-do-not-944e9218 = Espinhos não machucam caixotes.
# Eat the fruit, then push the crate out onto the spikes, and use it as a raft.
text-eat-the-fruit-98784673 = Coma a fruta, depois empurre o caixote para cima dos espinhos e use-o como jangada.
# Stepping Crates
text-stepping-crates-d5bacae9 = Trilha de Caixotes
# A crate can slide across another crate.
text-a-crate-can-55425d94 = Um caixote pode deslizar sobre outro.
# Push both crates. The first fills the near end of the pit, and the second crosses it to fill the next.
text-push-both-crates-890bb178 = Empurre os dois caixotes. O primeiro preenche o começo do fosso, e o segundo passa por cima e preenche o trecho seguinte.
# Top Shelf
text-top-shelf-891ce024 = Prateleira de Cima
# The crate on the shelf is needed by the wall.
text-the-crate-on-45c2089b = O caixote da prateleira faz falta junto ao muro.
# Push it off the shelf to the right. Then get down behind it, and push it to the wall.
text-push-it-off-40dd0bb5 = Derrube-o da prateleira para a direita. Depois desça atrás dele e empurre-o até o muro.
# Trestle
text-trestle-832c38af = Pinguela
# The fruit is a piece of road, for a while.
text-the-fruit-is-5fedeb1d = A fruta é um pedaço de estrada, por um tempo.
# Push the crate across the fruit so that it drops beyond. Then eat the fruit, and you are low enough to push again.
text-push-the-crate-4b122405 = Empurre o caixote sobre a fruta para que ele caia do outro lado. Depois coma a fruta, e você fica na altura certa para empurrar de novo.
# Heave-ho
text-heave-ho-bfaae307 = Upa!
# A crate can be pushed upward too.
text-a-crate-can-4b343513 = Um caixote também pode ser empurrado para cima.
# Lift the crate on your head, and let it settle on your back, level with the step. Then push it under the exit.
text-lift-the-crate-9e971dcd = Erga o caixote com a cabeça e deixe-o pousar nas suas costas, na altura do degrau. Depois empurre-o para debaixo da saída.
# Dumbbell
text-dumbbell-7342ebc0 = Haltere
# Where does the dumbbell have to rest, for you to reach the exit?
text-where-does-the-b64e8594 = Onde o haltere precisa ficar para você alcançar a saída?
# Push it into its slots, go round, and lift it out from below. Then it can be pushed onto the far posts.
text-push-it-into-0c719d5a = Empurre-o para os encaixes, dê a volta e levante-o por baixo. Aí ele pode ser empurrado para cima dos postes distantes.
# Under the Eaves
text-under-the-eaves-583363bf = Sob o Beiral
# You cannot climb the post while it is under the roof, or right beside it.
text-you-cannot-climb-51f0ac45 = Não dá para subir no poste enquanto ele está sob o telhado ou bem ao lado dele.
# Push it well clear of the house, climb it, and push it back from the other side.
text-push-it-well-289b60a0 = Empurre-o para bem longe da casa, suba nele e empurre-o de volta pelo outro lado.
# Good Catch
text-good-catch-af204670 = Boa Pegada
# What is holding the crate up?
text-what-is-holding-7c0af59c = O que está segurando o caixote?
# Eat the fruit under the crate, and let it ride down on you. Then knock it off to the left, under the exit.
text-eat-the-fruit-09cfaa00 = Coma a fruta sob o caixote e deixe-o descer em cima de você. Depois derrube-o para a esquerda, debaixo da saída.
# The Lintel
text-the-lintel-db4fd7bd = A Viga
# The beam will block the door if it ever reaches the floor.
text-the-beam-will-46a9d531 = A viga vai bloquear a porta se chegar ao chão.
# Hoist the beam to the ceiling as you eat. Go back underneath it, so that it rides on your back.
text-hoist-the-beam-402e2ddd = Erga a viga até o teto enquanto come. Volte por baixo dela, para que ela vá nas suas costas.
# The Pier
text-the-pier-bf65e1c5 = O Píer
# The crate is needed on the lower island, and its foot is all that it needs to stand on.
text-the-crate-is-24f07d41 = O caixote faz falta na ilha de baixo, e basta o pé dele para sustentá-lo.
# Push it off the roof and drop down behind it. Slide it out until only its foot is held, and walk off its end.
text-push-it-off-8791bbad = Empurre-o do telhado e caia atrás dele. Deslize-o para fora até só o pé ficar apoiado, e saia andando pela ponta dele.
# The Anvil
text-the-anvil-0ab6c118 = A Bigorna
# The block has to move, and there is a slot behind its foot.
text-the-block-has-b42d83fb = O bloco precisa se mover, e há uma fresta atrás do pé dele.
# Use the low fruit to reach the high one. Then eat it, go down the slot, and push the block by its foot.
text-use-the-low-3e8caf40 = Use a fruta baixa para alcançar a alta. Depois coma-a, desça pela fresta e empurre o bloco pelo pé.
# Doors in the Dark
text-doors-in-the-a7459c1e = Portas no Escuro
# You have been in two places at once, and come out whole. Only the mountain is left, and it is smoking.
text-you-have-been-2bcb5e2d = Você esteve em dois lugares ao mesmo tempo e saiu sem perder nada. Só falta a montanha, e ela solta fumaça.
# Side Door
text-side-door-8fe02f99 = Porta Lateral
# A portal moves a whole snake to the other one.
text-a-portal-moves-dfd7c26a = Um portal leva a cobra inteira até o outro.
# There is no way across but the portal.
text-there-is-no-e3710897 = Só dá para atravessar pelo portal.
# Walk into the portal. You come out of the other one in the same shape.
text-walk-into-the-b68e1d47 = Entre no portal. Você sai do outro com a mesma forma.
# Leap of Faith
text-leap-of-faith-80446d4f = Salto de Fé
# The way up is down.
text-the-way-up-33bf2d00 = Para subir, é preciso descer.
# Walk off the end, into the portal. Cross both fruit to the ledge before you turn to eat them.
text-walk-off-the-de9026ae = Passe da beirada e caia no portal. Atravesse as duas frutas até a plataforma antes de voltar para comê-las.
# No Room
text-no-room-42d26268 = Sem Espaço
# A portal does nothing if you would not fit at the other end.
text-a-portal-does-b55cbf82 = O portal não faz nada se você não couber na outra ponta.
# Come in with your tail in the air. The stone at the far end is then in its way, and you walk straight through.
text-come-in-with-a5ec7899 = Chegue com a cauda no ar. Assim a pedra da outra ponta fica no caminho dela, e você passa direto.
# The Vault
text-the-vault-ec484896 = O Cofre
# You need the fruit outside to reach the portal.
text-you-need-the-314c9273 = Você precisa da fruta de fora para alcançar o portal.
# Stand on it, and fetch the fruit in the vault. Come back to eat it, and then you can reach the portal alone.
text-stand-on-it-df18fb60 = Suba nela e busque a fruta do cofre. Volte para comê-la, e então você alcança o portal sem ajuda.
# Return Ticket
text-return-ticket-7d8fd97d = Ida e Volta
# A portal that you come out of does not send you back.
text-a-portal-that-02d51543 = O portal de onde você sai não manda você de volta.
# Go up for the fruit, and come round to the roof again. Enter the upper portal heading left, and keep going.
text-go-up-for-79796306 = Suba para pegar a fruta e dê a volta até o telhado de novo. Entre no portal de cima indo para a esquerda e siga em frente.
# By the Neck
text-by-the-neck-c5d2b747 = Pelo Pescoço
# Any part of a snake can set a portal off, even in a fall.
text-any-part-of-5e6dbaff = Qualquer parte da cobra pode ativar um portal, mesmo em queda.
# Hang over the left portal with your head raised. Fall so that your neck enters it, and your head comes out on the exit.
text-hang-over-the-6ac33459 = Pendure-se sobre o portal da esquerda com a cabeça erguida. Caia de modo que o pescoço entre nele, e sua cabeça aparece na saída.
# The Cork
text-the-cork-98ac4950 = A Rolha
# Why does the upper portal not work yet?
text-why-does-the-0b21204f = Por que o portal de cima ainda não funciona?
# The fruit below is in the way, so you can dive through the portal to eat it. The lower one then lifts you out.
text-the-fruit-below-77ffd170 = A fruta de baixo está no caminho, então você pode mergulhar através do portal para comê-la. Depois o portal de baixo tira você de lá.
# The Birdcage
text-the-birdcage-33acbd5a = A Gaiola
# The cage is only four cells wide and two high.
text-the-cage-is-234a69ef = A gaiola tem só quatro casas de largura e duas de altura.
# Eat all three fruit, then fold yourself in two, and enter the portal from the right.
text-eat-all-three-81528b00 = Coma as três frutas, depois dobre-se ao meio e entre no portal pela direita.
# Crosswind
text-crosswind-a116ef1f = Vento de Lado
# The portals are not quite one above the other.
text-the-portals-are-15637e39 = Os portais não estão exatamente um sobre o outro.
# Get on top of both fruit. Eat the left one, and then the right, head first: each trip through the portals takes you nearer the exit.
text-get-on-top-183b6feb = Suba nas duas frutas. Coma a da esquerda e depois a da direita, de cabeça: cada viagem pelos portais deixa você mais perto da saída.
# Two Rooms
text-two-rooms-6e3267e8 = Duas Salas
# The fruit beside you will be more use later.
text-the-fruit-beside-a3fbbebb = A fruta ao seu lado será mais útil depois.
# Clear the left room first. Come back head down, eat the last fruit from the side, and rise to the exit.
text-clear-the-left-e52cbfcf = Limpe primeiro a sala da esquerda. Volte de cabeça para baixo, coma a última fruta pelo lado e suba até a saída.
# Rabbit Hole
text-rabbit-hole-33cc90f5 = Toca do Coelho
# Nothing can climb out of that hole. But your tail falls too.
text-nothing-can-climb-7b915a1e = Nada consegue escalar para fora desse buraco. Mas sua cauda também cai.
# Dive for the fruit in the hole with your tail over the portal. You come out hanging on the middle fruit.
text-dive-for-the-8e7f164b = Mergulhe atrás da fruta do buraco com a cauda sobre o portal. Ao sair, você se pendura na fruta do meio.
# Fire Mountain
text-fire-mountain-b5604ccb = Montanha de Fogo
# From the first apple to the top of the mountain, everything has been eaten. The snakes are going to lie down for a while.
text-from-the-first-ee759f0c = Da primeira maçã ao topo da montanha, tudo foi comido. As cobras vão se deitar um pouco.
# Special Delivery
text-special-delivery-766f92a8 = Entrega Especial
# Crates go through portals too.
text-crates-go-through-76b7e948 = Caixotes também passam por portais.
# Crates can use portals.
text-crates-can-use-11897a2e = Caixotes podem usar portais.
# Post the crate through, follow it, and push it to the wall as a step.
text-post-the-crate-5264ea42 = Despache o caixote pelo portal, siga-o e empurre-o até o muro para servir de degrau.
# Return to Sender
text-return-to-sender-813af87e = Volta ao Remetente
# The crate is on the wrong side of the portal for you.
text-the-crate-is-56e99730 = Para você, o caixote está do lado errado do portal.
# Go through, and get round behind the crate. Push it back through, follow it, and slide it toward the exit.
text-go-through-and-723ccb59 = Atravesse e dê a volta por trás do caixote. Empurre-o de volta pelo portal, siga-o e deslize-o rumo à saída.
# Living Bridge
text-living-bridge-f8f9ee43 = Ponte Viva
# The crate must not fall into the hole. Something else can.
text-the-crate-must-31d9e638 = O caixote não pode cair no buraco. Outra coisa pode.
# Push your friend into the hole, and slide the crate across its back. Then climb the crate together.
text-push-your-friend-72bebba0 = Empurre sua amiga para o buraco e deslize o caixote pelas costas dela. Depois subam juntas no caixote.
# Relay
text-relay-9cfbcdbd = Revezamento
# A snake can be pushed into a portal.
text-a-snake-can-dc3c86aa = Uma cobra pode ser empurrada para um portal.
# Both must visit the far island. To come home, lift one into the high portal, and use it as a step.
text-both-must-visit-895ba3bb = As duas precisam visitar a ilha distante. Para voltar, erga uma até o portal alto e use-a como degrau.
# Soft Landing
text-soft-landing-c6378022 = Pouso Suave
# Whoever goes through first lands on the fruit.
text-whoever-goes-through-6fff5e90 = Quem passar primeiro cai sobre a fruta.
# Push your friend through, and follow so that you land on top. From there you can reach the high fruit.
text-push-your-friend-97437242 = Empurre sua amiga pelo portal e vá atrás, para cair em cima dela. Dali você alcança a fruta alta.
# Gatepost
text-gatepost-d11457b7 = Mourão
# The post belongs in the hole, and one of you is lying there.
text-the-post-belongs-5d065dfd = O lugar do poste é no buraco, e uma de vocês está deitada lá.
# Pull out of the hole and lift the post, so that your friend can push it in. It is then your step to the exit.
text-pull-out-of-012ad1d4 = Saia do buraco e erga o poste, para que sua amiga possa empurrá-lo para dentro. Ele vira seu degrau até a saída.
# Airmail
text-airmail-a39b3fda = Correio Aéreo
# The high portal is not for you.
text-the-high-portal-c8e2dd3d = O portal alto não é para você.
# Get under the crate by way of the low fruit, and push it straight up into the portal. It lands under the exit.
text-get-under-the-f312171d = Entre embaixo do caixote passando pela fruta baixa e empurre-o reto para cima, até o portal. Ele cai debaixo da saída.
# Doorstop
text-doorstop-57a9e8f8 = Calço de Porta
# The exit lies behind a portal, and that works only while there is room at its other end.
text-the-exit-lies-a3860bb6 = A saída fica atrás de um portal, que só funciona enquanto há espaço na outra ponta.
# Park one snake where the other would come out. When the first has left, the second can take the portal itself.
text-park-one-snake-6be77678 = Estacione uma cobra onde a outra sairia. Quando a primeira tiver ido embora, a segunda pode usar o portal.
# The Feast
text-the-feast-d5bf4d71 = O Banquete
# Each of you starts on the side where the other is needed.
text-each-of-you-9fa87f6f = Cada uma de vocês começa no lado em que a outra é necessária.
# Bring one through, and let it lift the other into the portal to fetch the fruit. Then climb the crate together.
text-bring-one-through-1f915aea = Traga uma pelo portal e deixe-a erguer a outra até ele para buscar a fruta. Depois subam juntas no caixote.
# Parting Gift
text-parting-gift-6c106706 = Presente de Adeus
# The last to leave needs a step, and the first to leave can let one fall.
text-the-last-to-33e0611e = A última a sair precisa de um degrau, e a primeira pode deixar um cair.
# Load the crate onto the short snake, and lift both. When it leaves, the crate drops where the other needs it.
text-load-the-crate-c74addcc = Ponha o caixote sobre a cobra curta e erga os dois. Quando ela sair, o caixote cai onde a outra precisa dele.
# Picnic
text-picnic-2230e2a3 = Piquenique
# Food Court
text-food-court-e6274f15 = Lanchonete
# Hot Pot
text-hot-pot-66fb5c23 = Caldeirão
# Sunlit Lagoon
text-sunlit-lagoon-a81ecf6a = Lagoa Ensolarada
# Open, bright water with few mines.
text-open-bright-water-3f16b9ee = Água aberta e clara, com poucas minas.
# Nipper
text-nipper-89fd98bd = Filhote
# Hunter
text-hunter-4d7b8953 = Caçador
# Prowler
text-prowler-f2955f0c = Predador
# Giant
text-giant-8fdc99d6 = Gigante
# Kelp Forest
text-kelp-forest-6ea9cdee = Floresta de Algas
# Long and shallow, with big schools and ambushers.
text-long-and-shallow-37f0cee7 = Longa e rasa, com grandes cardumes e emboscadas.
# Darter
text-darter-b516904d = Ligeirinho
# Raider
text-raider-fba70225 = Saqueador
# Stalker
text-stalker-2843def6 = Perseguidor
# Mine Trench
text-mine-trench-cfbbce90 = Fossa das Minas
# Deep and mined, with richer gems and more shark.
text-deep-and-mined-1766cafd = Funda e minada, com gemas mais valiosas e mais tubarão.
# Lurker
text-lurker-db5fc72f = Sorrateiro
# Biter
text-biter-57460bc3 = Mordedor
# Brute
text-brute-019617bd = Brutamontes
# Lunch Rush
text-lunch-rush-f324e1cd = Hora do almoço
# The plates at the edge are worth the trip.
text-the-plates-at-d1cd5017 = Os pratos da borda valem a viagem.
# Skewers
text-skewers-d04181ec = Espetinhos
# Every red post is sharp. What you eat on the way pays for your boost.
text-every-red-post-ce642f1a = Todo poste vermelho fura. O que você come no caminho paga o seu turbo.
# Food Fight
text-food-fight-a423127c = Guerra de comida
# You are with the blue team, and pass through its snakes. Everything that they eat counts.
text-you-are-with-e55f86a6 = Você é da equipe azul e atravessa as cobras dela. Tudo o que elas comem conta.
# Head of the Table
text-head-of-the-c038eaa4 = Lugar de honra
# Stay on the big plate. Everyone else wants what is on it.
text-stay-on-the-4f196daa = Fique no prato grande. Todas as outras querem o que há nele.
# The Big Cheese
text-the-big-cheese-a93d25b7 = O queijão
# Big Cheese
text-big-cheese-c736ed7c = Queijão
# It is long, and slow to turn. Eat until you can boost, and then cut across its nose.
text-it-is-long-ddbb3087 = Ele é comprido e vira devagar. Coma até ter turbo e corte a frente dele.
# It will be back, but smaller.
text-it-will-be-e969ebc4 = Ele vai voltar, mas menor.
# Last Noodle
text-last-noodle-5142b239 = O último macarrão
# The rim is scalding, and nobody comes back. Head on, the larger snake wins.
text-the-rim-is-7b5db52d = A borda queima, e ninguém volta. De frente, vence a cobra maior.
# You have the pot to yourself.
text-you-have-the-f2116929 = A panela é toda sua.
# Small Fry
text-small-fry-08f842eb = Peixe miúdo
# Eat the fish with round numbers, and keep away from the spiky ones.
text-eat-the-fish-1680863b = Coma os peixes de número redondo e fuja dos espinhosos.
# The Narrows
text-the-narrows-f113b7ba = O estreito
# Over, under and over again. Something lives in each gap.
text-over-under-and-40363082 = Por cima, por baixo e por cima de novo. Em cada vão mora alguma coisa.
# Gulf Stream
text-gulf-stream-a17d0bc5 = Corrente do Golfo
# Once round the island. The current is faster than you are, so stay in it.
text-once-round-the-c170fcaa = Uma volta na ilha. A corrente é mais rápida que você, então fique nela.
# The Spring
text-the-spring-3e284a47 = A nascente
# The water wells up here, and would carry you into the mines. Hold your place.
text-the-water-wells-50e29df1 = Aqui a água brota e leva você para as minas. Aguente no lugar.
# Shark Alley
text-shark-alley-07660d12 = Beco do tubarão
# When a band turns red, get out of it. The rocks will be in your way.
text-when-a-band-bb91a592 = Quando uma faixa ficar vermelha, saia dela. As pedras vão atrapalhar.
# Bite Back
text-bite-back-b4ae707f = Morda de volta
# You are big enough at last. Let its jaws go by, and bite its side.
text-you-are-big-4c8fd948 = Enfim você é grande o bastante. Deixe a boca passar e morda o lado dele.
# The reef is quiet again.
text-the-reef-is-6c2a417c = O recife está calmo de novo.
# Nibbler
text-nibbler-333229db = Beliscador
