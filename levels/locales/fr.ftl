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
text-a-reef-to-b50111f9 = Un récif à restaurer, jusqu'à 3
# Every model, texture and tune is computed as you play.
text-every-model-texture-1eff9ebe = Chaque modèle, texture et mélodie est calculé pendant que vous jouez.
# First Bites
text-first-bites-7dea0d9c = Mise en bouche
# The meadow is picked clean, and you know what holds a snake up. Something prickly grows in the woods ahead.
text-the-meadow-is-f419c3d5 = Il ne reste rien dans le pré, et vous savez ce qui soutient un serpent. Quelque chose de piquant pousse dans les bois, plus loin.
# First Bite
text-first-bite-e2f95dda = Première bouchée
# The exit stays shut while any fruit is left.
text-the-exit-stays-70a86992 = La sortie reste fermée tant qu'il reste un fruit.
# Eat the apple, then rise by one and go right along the ledge.
text-eat-the-apple-da266cf7 = Mangez la pomme, puis montez d'une case et suivez la corniche vers la droite.
# Look Behind You
text-look-behind-you-bac9f428 = Derrière vous
# The fruit is behind you, and a snake cannot back up.
text-the-fruit-is-79a73f07 = Le fruit est derrière vous, et un serpent ne peut pas reculer.
# Go up and over your own tail to turn round, then do the same to come back.
text-go-up-and-af4ed264 = Montez et passez par-dessus votre queue pour faire demi-tour, puis faites de même pour revenir.
# The Crack
text-the-crack-175bb283 = La faille
# Could you get out of the crack again?
text-could-you-get-c19bea62 = Pourriez-vous ressortir de la faille ?
# Eat the far apple first. A snake of four can dip into the crack and keep its tail on the ground.
text-eat-the-far-e46f1a95 = Mangez d'abord la pomme la plus éloignée. Un serpent de quatre cases peut se pencher dans la faille en gardant la queue au sol.
# Room for Dessert
text-room-for-dessert-aa050ddc = Place au dessert
# Each fruit is a little harder to reach than the last.
text-each-fruit-is-4c38e608 = Chaque fruit est un peu plus dur à atteindre que le précédent.
# Eat the low one, then the left one. Only then can you climb onto the table and reach the right.
text-eat-the-low-0aa70860 = Mangez celui du bas, puis celui de gauche. Alors seulement, vous pourrez grimper sur la table et atteindre celui de droite.
# Windfall
text-windfall-a0b79337 = Tombé du ciel
# Fruit holds you up for as long as you leave it.
text-fruit-holds-you-1214286c = Un fruit vous soutient tant que vous ne le mangez pas.
# Walk over the row of fruit to the top one. Then go back, and eat your way across.
text-walk-over-the-b9ac1111 = Passez sur la rangée de fruits jusqu'à celui du haut. Puis revenez, et traversez en mangeant.
# The Well
text-the-well-0065a632 = Le puits
# Whatever goes down the well has to come up again.
text-whatever-goes-down-2d68b2e9 = Ce qui descend dans le puits doit en remonter.
# Eat only the upper fruit in the well, and climb out on the lower. Come back for it when you are longer.
text-eat-only-the-be0b1591 = Dans le puits, ne mangez que le fruit du haut, et ressortez en prenant appui sur celui du bas. Revenez le chercher après avoir grandi.
# Stilts
text-stilts-b2368b4c = Échasses
# You land in the shape that you fell in.
text-you-land-in-4a8d1fe8 = Vous atterrissez avec la forme que vous aviez en tombant.
# After the top fruit, keep rising as you slide off your perch. You land upright, with your head beside it.
text-after-the-top-eb7c7692 = Après le fruit du haut, continuez à monter en glissant de votre perchoir. Vous atterrissez debout, la tête à côté de lui.
# Trapdoors
text-trapdoors-9958599e = Trappes
# What happens when you eat the fruit that you lie on?
text-what-happens-when-3498cbc3 = Que se passe-t-il quand vous mangez le fruit sur lequel vous reposez ?
# Climb to the highest fruit first. Then eat each perch from under yourself, from the side, and drop onto the exit.
text-climb-to-the-648286ad = Grimpez d'abord jusqu'au fruit le plus haut. Puis mangez chaque perchoir sous vous, par le côté, et tombez sur la sortie.
# High Dive
text-high-dive-305daa1b = Grand plongeon
# Only a head that comes to rest on the exit wins. Which fruit is right above it?
text-only-a-head-6c48454c = Seule une tête qui s'arrête sur la sortie gagne. Quel fruit est juste au-dessus ?
# Save the fruit by the right tower. Eat it last, from the left, and dive with your head down.
text-save-the-fruit-906fef6c = Gardez le fruit près de la tour de droite. Mangez-le en dernier, par la gauche, et plongez la tête en bas.
# Round the Pillar
text-round-the-pillar-a7364f95 = Autour du pilier
# The two fruit by the door are easiest, and that is the trap.
text-the-two-fruit-d4c6a629 = Les deux fruits près de la porte sont les plus faciles, et c'est là le piège.
# Eat one fruit, cross the pillar, and dip down behind it for the far one. Finish with the pair, from below.
text-eat-one-fruit-92f9f209 = Mangez un fruit, franchissez le pilier et descendez derrière lui chercher le plus éloigné. Finissez par la paire, par en dessous.
# Beanstalk
text-beanstalk-914b2833 = Haricot magique
# The fruit in the middle is a ladder. Eat it and it is gone.
text-the-fruit-in-cba86be1 = Les fruits du milieu sont une échelle. Mangez-les, et elle disparaît.
# Eat the lowest fruit to grow, climb the next two to the top one, and eat the rungs on your way down.
text-eat-the-lowest-054be0ab = Mangez le fruit le plus bas pour grandir, grimpez sur les deux suivants jusqu'à celui du haut, et mangez les barreaux en redescendant.
# Thornwood
text-thornwood-ca762021 = Bois des Épines
# Not a scratch on you. Through the last of the trees comes a cold wind, and the track of another snake.
text-not-a-scratch-57f40c72 = Pas une égratignure. Entre les derniers arbres arrivent un vent froid et la trace d'un autre serpent.
# Thorn Bridge
text-thorn-bridge-85cc44d0 = Pont d'épines
# Spikes hurt, and they hold nothing up.
text-spikes-hurt-and-43056749 = Les pics font mal, et ils ne soutiennent rien.
# You fall only when no part of you is held up.
text-you-fall-only-ea10f711 = Vous ne tombez que si aucune partie de votre corps n'est soutenue.
# Go straight across the narrow gap. Eat the fruit from the post, and you are long enough for the wide one.
text-go-straight-across-50da5c21 = Traversez tout droit le trou étroit. Mangez le fruit depuis le poteau, et votre longueur suffira pour le trou large.
# Stepping Stone
text-stepping-stone-2ad962f8 = Point d'appui
# The pit is not all spikes.
text-the-pit-is-62c6daf7 = Il n'y a pas que des pics dans la fosse.
# Carry your length past the spike, drop into the far side of the pit, and stand up straight against the wall.
text-carry-your-length-636b43cb = Amenez tout votre corps au-delà du pic, tombez de l'autre côté de la fosse, et dressez-vous contre le mur.
# Over the Wall
text-over-the-wall-940878a5 = Faire le mur
# You are too short for the wall.
text-you-are-too-5571573a = Il vous manque de la longueur pour le mur.
# Eat the near fruit to climb it. Take the far fruit from below, turn away from the spike, and climb back over the wall.
text-eat-the-near-c6f6b67d = Mangez le fruit proche pour l'escalader. Prenez le fruit éloigné par en dessous, détournez-vous du pic et repassez par-dessus le mur.
# Thorn Valley
text-thorn-valley-25317648 = Val des épines
# One post in the valley is safe to stand on.
text-one-post-in-d8ae07d8 = Un des poteaux de la vallée est un appui sûr.
# Cross to the low fruit first. Then stand on the post, long enough for the high one.
text-cross-to-the-04b0addc = Traversez d'abord jusqu'au fruit du bas. Puis dressez-vous sur le poteau : votre longueur suffira pour celui du haut.
# Down the Chimney
text-down-the-chimney-bfbdc8ec = Par la cheminée
# Only one column of the chimney has no spikes.
text-only-one-column-0297889a = Une seule colonne de la cheminée est sans pics.
# Get the fruit on the roof. Then hang your whole body down the left side of the chimney before you let go.
text-get-the-fruit-52e5d1ec = Prenez le fruit sur le toit. Puis laissez pendre tout votre corps du côté gauche de la cheminée avant de lâcher prise.
# The Hollow
text-the-hollow-07287b2e = Le creux
# You will leave the hollow on the side that you did not enter by.
text-you-will-leave-ac4f42dd = Vous quitterez le creux par le côté opposé à celui de votre entrée.
# Go past it and turn round. Enter from the right and leave to the left, long enough to climb onto its roof.
text-go-past-it-cbfa615f = Dépassez-le et faites demi-tour. Entrez par la droite et sortez à gauche, avec assez de longueur pour grimper sur son toit.
# Eye of the Needle
text-eye-of-the-2a2ed86b = Chas d'aiguille
# The fruit outside the thorns can hold you.
text-the-fruit-outside-02068355 = Le fruit hors des épines peut vous soutenir.
# Go up between the thorns and over the right one. Curl round the last fruit, and eat it from below.
text-go-up-between-20ca2fa7 = Montez entre les épines et passez par-dessus celle de droite. Enroulez-vous autour du dernier fruit, et mangez-le par en dessous.
# Corkscrew
text-corkscrew-0766a251 = Tire-bouchon
# The nearest fruit is your only foothold.
text-the-nearest-fruit-69143957 = Le fruit le plus proche est votre seul appui.
# Lie on the near fruit, and wind right round the middle thorn. Your head gets back to it as your tail runs out.
text-lie-on-the-6edea845 = Posez-vous sur le fruit proche, et faites le tour complet de l'épine du milieu. Votre tête y revient au moment où votre queue le quitte.
# Candelabra
text-candelabra-8c095a7a = Candélabre
# One of the fruit is a step.
text-one-of-the-68af8457 = L'un des fruits est une marche.
# Climb on the left fruit to reach the shelf. Eat it on your way down, and leave the right arm for last.
text-climb-on-the-d36508c0 = Grimpez sur le fruit de gauche pour atteindre l'étagère. Mangez-le en redescendant, et gardez la branche de droite pour la fin.
# Over the Hedge
text-over-the-hedge-c9c73a32 = Saut de haie
# You must be wholly past the high thorn before you fall.
text-you-must-be-cd717f46 = Vous devez avoir entièrement dépassé l'épine du haut avant de tomber.
# Go over the top, on to the wall, and double back to eat your perch. Keep the fruit over the exit for the end.
text-go-over-the-938f233f = Passez par le haut, continuez jusqu'au mur, puis revenez manger votre perchoir. Gardez pour la fin le fruit au-dessus de la sortie.
# The Old Oak
text-the-old-oak-52e761ba = Le vieux chêne
# The fruit on the left is the only branch within reach.
text-the-fruit-on-aa3b425e = Le fruit de gauche est la seule branche à votre portée.
# Get the low fruit first. Climb on the left one to the crown, then come down and eat it from below.
text-get-the-low-816cbbc6 = Prenez d'abord le fruit du bas. Grimpez sur celui de gauche jusqu'à la cime, puis redescendez et mangez-le par en dessous.
# Plumb Line
text-plumb-line-3a876bde = Fil à plomb
# There is nothing safe to stand on near the exit.
text-there-is-nothing-b2d467fc = Il n'y a aucun appui sûr près de la sortie.
# Eat the top row, and loop back so that your tail lies over the ledge. Then eat straight down. The tail catches as you drop.
text-eat-the-top-56b4ba44 = Mangez la rangée du haut, et faites une boucle pour que votre queue soit au-dessus de la corniche. Puis mangez tout droit vers le bas. La queue s'accroche pendant la chute.
# Two by Two
text-two-by-two-c6cbfd96 = Deux par deux
# Nobody was left out in the cold. Together you slide down to the dunes, where someone has left the crates lying about.
text-nobody-was-left-fd036df6 = Personne n'est resté dans le froid. Ensemble, vous glissez jusqu'aux dunes, où quelqu'un a laissé traîner des caisses.
# A Helping Tail
text-a-helping-tail-afbba05b = Courte échelle
# A snake can stand on another, and push it.
text-a-snake-can-04c98d0b = Un serpent peut se tenir sur un autre, et le pousser.
# Push your friend to the edge and climb over it. Whoever is underneath can push the other up.
text-push-your-friend-953c8663 = Poussez votre ami jusqu'au bord et passez par-dessus lui. Celui du dessous peut pousser l'autre vers le haut.
# Over the Thorns
text-over-the-thorns-718c60b1 = Sur les épines
# The short snake cannot cross the spikes alone.
text-the-short-snake-c00025df = Le serpent court ne peut pas franchir les pics tout seul.
# Let the short one ride on the long one, moving in turns. Beyond the spikes it becomes the post.
text-let-the-short-694036ff = Faites voyager le court sur le long, en les bougeant tour à tour. Passé les pics, c'est lui qui sert de poteau.
# Walk the Plank
text-walk-the-plank-0063bf59 = La planche
# The snake by the exit is in just the right place. Leave it there.
text-the-snake-by-294e3c00 = Le serpent près de la sortie est pile au bon endroit. Laissez-le là.
# Walk along your friend's back to the fruit, and turn round to drop into the exit. The plank leaves last.
text-walk-along-your-0718a657 = Avancez sur le dos de votre ami jusqu'au fruit, et faites demi-tour pour tomber dans la sortie. La planche part en dernier.
# Fair Shares
text-fair-shares-9c664069 = Parts égales
# Two middling snakes reach less than one long one.
text-two-middling-snakes-4c0a43b6 = Deux serpents moyens vont moins loin qu'un seul long.
# Let one snake eat both fruit, standing on the other. Then it is tall enough to lift its friend to the exit.
text-let-one-snake-428f852a = Faites manger les deux fruits au même serpent, perché sur l'autre. Il sera alors assez grand pour hisser son ami jusqu'à la sortie.
# The Ford
text-the-ford-3fcda4f3 = Le gué
# The rock in the middle has a top and an underside.
text-the-rock-in-55ae3a4b = Le rocher du milieu a un dessus et un dessous.
# Carry one snake to the top of the rock. The other goes under it, and each then holds the other up.
text-carry-one-snake-0ca82ae0 = Portez un serpent sur le dessus du rocher. L'autre passe dessous, puis chacun soutient l'autre.
# Snow Plough
text-snow-plough-a7e11a35 = Chasse-neige
# One of you will never climb the roof, but it can be pushed there.
text-one-of-you-a92ab5d5 = L'un de vous ne grimpera jamais sur le toit, mais on peut l'y pousser.
# Get under your friend and hoist it. Let it hang its head down, and shove it along the roof.
text-get-under-your-27c4c5d1 = Passez sous votre ami et hissez-le. Faites-lui pendre la tête vers le bas, et poussez-le le long du toit.
# The Doorman
text-the-doorman-8b03d7d7 = Le portier
# The fruit under the exit is a step, and it has to be eaten as well.
text-the-fruit-under-3fdf1de7 = Le fruit sous la sortie est une marche, et il faut aussi le manger.
# Let one snake lie on it, with its head on the shut exit. It leaves the moment that the other eats the fruit.
text-let-one-snake-eebfe024 = Posez un serpent dessus, la tête sur la sortie fermée. Il part dès que l'autre mange le fruit.
# Toboggan
text-toboggan-aa6b5432 = La luge
# Only a long snake can reach the post beyond the spikes.
text-only-a-long-5a1576c2 = Seul un long serpent peut atteindre le poteau au-delà des pics.
# Feed one snake everything, and shove it off the cliff with its head toward the post. Ride down on its back.
text-feed-one-snake-e6e28110 = Faites tout manger au même serpent, et poussez-le de la falaise, la tête vers le poteau. Descendez sur son dos.
# Ice Fishing
text-ice-fishing-34be9617 = Pêche sur glace
# Whoever fetches the low fruit cannot climb back alone.
text-whoever-fetches-the-d632a26b = Celui qui va chercher le fruit du bas ne peut pas remonter seul.
# Lift one snake to the high fruit, and let it dive for the low one. From the ledge, push it up into the exit.
text-lift-one-snake-a242fa24 = Hissez un serpent jusqu'au fruit du haut, et faites-le plonger vers celui du bas. Depuis la corniche, poussez-le vers le haut, dans la sortie.
# The Tall Hat
text-the-tall-hat-31ecee73 = Haut-de-forme
# The upper snake can eat without ever walking.
text-the-upper-snake-a4639f65 = Le serpent du dessus peut manger sans jamais marcher.
# Lift your friend to the high fruit. Push it, still bent, to the fruit in the floor, then lift it to the exit.
text-lift-your-friend-06aaa41f = Hissez votre ami jusqu'au fruit du haut. Poussez-le, toujours plié, jusqu'au fruit dans le sol, puis hissez-le jusqu'à la sortie.
# Three's Company
text-three-s-company-a7df9146 = Jamais deux sans trois
# The lowest snake of a stack can lift all the others.
text-the-lowest-snake-8e6a777c = Le serpent au bas d'une pile peut soulever tous les autres.
# Lay the long snake across the gap first. Stack the short ones on it, and push the whole tower up.
text-lay-the-long-2ea13649 = Couchez d'abord le long serpent en travers du trou. Empilez les courts dessus, et poussez toute la tour vers le haut.
# Heavy Lifting
text-heavy-lifting-a6a10267 = Poids lourds
# Every crate is where it should be. As the sun goes down, two lights begin to turn in the dark.
text-every-crate-is-3079c120 = Chaque caisse est à sa place. Au coucher du soleil, deux lumières se mettent à tourner dans le noir.
# Step Stool
text-step-stool-112de8f0 = Marchepied
# Crates can be pushed, and they hold a snake up.
text-crates-can-be-76d8ec89 = Les caisses se poussent, et elles soutiennent un serpent.
# The wall is too high, but the crate is not.
text-the-wall-is-e18fdd5a = Le mur est trop haut, mais pas la caisse.
# Push the crate up to the wall, and climb on it.
text-push-the-crate-0a731621 = Poussez la caisse jusqu'au mur, et grimpez dessus.
# Thorn Raft
text-thorn-raft-791340f9 = Le radeau
# Spikes do not hurt a crate.
text-spikes-do-not-944e9218 = Les pics ne font rien à une caisse.
# Eat the fruit, then push the crate out onto the spikes, and use it as a raft.
text-eat-the-fruit-98784673 = Mangez le fruit, puis poussez la caisse sur les pics, et servez-vous-en comme radeau.
# Stepping Crates
text-stepping-crates-d5bacae9 = De caisse en caisse
# A crate can slide across another crate.
text-a-crate-can-55425d94 = Une caisse peut glisser sur une autre.
# Push both crates. The first fills the near end of the pit, and the second crosses it to fill the next.
text-push-both-crates-890bb178 = Poussez les deux caisses. La première comble le début de la fosse, et la seconde passe dessus pour combler la suite.
# Top Shelf
text-top-shelf-891ce024 = Sur l'étagère
# The crate on the shelf is needed by the wall.
text-the-crate-on-45c2089b = La caisse de l'étagère doit aller près du mur.
# Push it off the shelf to the right. Then get down behind it, and push it to the wall.
text-push-it-off-40dd0bb5 = Faites-la tomber de l'étagère vers la droite. Puis descendez derrière elle, et poussez-la jusqu'au mur.
# Trestle
text-trestle-832c38af = Tréteau
# The fruit is a piece of road, for a while.
text-the-fruit-is-5fedeb1d = Le fruit est un bout de route, pour un temps.
# Push the crate across the fruit so that it drops beyond. Then eat the fruit, and you are low enough to push again.
text-push-the-crate-4b122405 = Poussez la caisse sur le fruit pour qu'elle tombe au-delà. Puis mangez le fruit : vous serez assez bas pour la pousser à nouveau.
# Heave-ho
text-heave-ho-bfaae307 = Oh hisse
# A crate can be pushed upward too.
text-a-crate-can-4b343513 = Une caisse se pousse aussi vers le haut.
# Lift the crate on your head, and let it settle on your back, level with the step. Then push it under the exit.
text-lift-the-crate-9e971dcd = Soulevez la caisse avec la tête, et laissez-la se poser sur votre dos, au niveau de la marche. Puis poussez-la sous la sortie.
# Dumbbell
text-dumbbell-7342ebc0 = L'haltère
# Where does the dumbbell have to rest, for you to reach the exit?
text-where-does-the-b64e8594 = Où l'haltère doit-il reposer pour que vous atteigniez la sortie ?
# Push it into its slots, go round, and lift it out from below. Then it can be pushed onto the far posts.
text-push-it-into-0c719d5a = Poussez-le dans ses encoches, faites le tour, et soulevez-le par en dessous. Vous pourrez alors le pousser sur les poteaux éloignés.
# Under the Eaves
text-under-the-eaves-583363bf = Sous l'auvent
# You cannot climb the post while it is under the roof, or right beside it.
text-you-cannot-climb-51f0ac45 = Impossible d'escalader le poteau tant qu'il est sous le toit, ou juste à côté.
# Push it well clear of the house, climb it, and push it back from the other side.
text-push-it-well-289b60a0 = Poussez-le bien à l'écart de la maison, escaladez-le, et repoussez-le depuis l'autre côté.
# Good Catch
text-good-catch-af204670 = Bien rattrapé
# What is holding the crate up?
text-what-is-holding-7c0af59c = Qu'est-ce qui soutient la caisse ?
# Eat the fruit under the crate, and let it ride down on you. Then knock it off to the left, under the exit.
text-eat-the-fruit-09cfaa00 = Mangez le fruit sous la caisse, et laissez-la descendre sur vous. Puis faites-la tomber à gauche, sous la sortie.
# The Lintel
text-the-lintel-db4fd7bd = Le linteau
# The beam will block the door if it ever reaches the floor.
text-the-beam-will-46a9d531 = La poutre bloquera la porte si jamais elle touche le sol.
# Hoist the beam to the ceiling as you eat. Go back underneath it, so that it rides on your back.
text-hoist-the-beam-402e2ddd = Hissez la poutre au plafond en mangeant. Repassez dessous, pour qu'elle voyage sur votre dos.
# The Pier
text-the-pier-bf65e1c5 = La jetée
# The crate is needed on the lower island, and its foot is all that it needs to stand on.
text-the-crate-is-24f07d41 = La caisse doit aller sur l'île du bas, et son pied lui suffit pour tenir.
# Push it off the roof and drop down behind it. Slide it out until only its foot is held, and walk off its end.
text-push-it-off-8791bbad = Faites-la tomber du toit et descendez derrière elle. Faites-la glisser jusqu'à ce que seul son pied soit soutenu, et sautez de son extrémité.
# The Anvil
text-the-anvil-0ab6c118 = L'enclume
# The block has to move, and there is a slot behind its foot.
text-the-block-has-b42d83fb = Le bloc doit bouger, et il y a une fente derrière son pied.
# Use the low fruit to reach the high one. Then eat it, go down the slot, and push the block by its foot.
text-use-the-low-3e8caf40 = Servez-vous du fruit du bas pour atteindre celui du haut. Puis mangez-le, descendez dans la fente et poussez le bloc par le pied.
# Doors in the Dark
text-doors-in-the-a7459c1e = Portes dans la nuit
# You have been in two places at once, and come out whole. Only the mountain is left, and it is smoking.
text-you-have-been-2bcb5e2d = Vous avez été à deux endroits à la fois, et vous voilà en un seul morceau. Il ne reste que la montagne, et elle fume.
# Side Door
text-side-door-8fe02f99 = Porte dérobée
# A portal moves a whole snake to the other one.
text-a-portal-moves-dfd7c26a = Un portail transporte un serpent entier jusqu'à l'autre portail.
# There is no way across but the portal.
text-there-is-no-e3710897 = Le portail est le seul moyen de traverser.
# Walk into the portal. You come out of the other one in the same shape.
text-walk-into-the-b68e1d47 = Entrez dans le portail. Vous ressortez de l'autre avec la même forme.
# Leap of Faith
text-leap-of-faith-80446d4f = Saut de la foi
# The way up is down.
text-the-way-up-33bf2d00 = Pour monter, il faut descendre.
# Walk off the end, into the portal. Cross both fruit to the ledge before you turn to eat them.
text-walk-off-the-de9026ae = Sautez du bord, dans le portail. Passez sur les deux fruits jusqu'à la corniche avant de vous retourner pour les manger.
# No Room
text-no-room-42d26268 = Pas de place
# A portal does nothing if you would not fit at the other end.
text-a-portal-does-b55cbf82 = Un portail ne fait rien si vous n'avez pas la place à l'autre bout.
# Come in with your tail in the air. The stone at the far end is then in its way, and you walk straight through.
text-come-in-with-a5ec7899 = Entrez la queue en l'air. La pierre à l'autre bout la gêne alors, et vous passez tout droit.
# The Vault
text-the-vault-ec484896 = La chambre forte
# You need the fruit outside to reach the portal.
text-you-need-the-314c9273 = Il vous faut le fruit du dehors pour atteindre le portail.
# Stand on it, and fetch the fruit in the vault. Come back to eat it, and then you can reach the portal alone.
text-stand-on-it-df18fb60 = Montez dessus, et allez chercher le fruit de la chambre forte. Revenez le manger : vous atteindrez alors le portail sans aide.
# Return Ticket
text-return-ticket-7d8fd97d = Aller-retour
# A portal that you come out of does not send you back.
text-a-portal-that-02d51543 = Le portail dont vous sortez ne vous renvoie pas.
# Go up for the fruit, and come round to the roof again. Enter the upper portal heading left, and keep going.
text-go-up-for-79796306 = Montez chercher le fruit, et faites le tour pour revenir sur le toit. Entrez dans le portail du haut en allant vers la gauche, et continuez.
# By the Neck
text-by-the-neck-c5d2b747 = Par le cou
# Any part of a snake can set a portal off, even in a fall.
text-any-part-of-5e6dbaff = Toute partie d'un serpent peut déclencher un portail, même en pleine chute.
# Hang over the left portal with your head raised. Fall so that your neck enters it, and your head comes out on the exit.
text-hang-over-the-6ac33459 = Suspendez-vous au-dessus du portail de gauche, la tête levée. Tombez pour que votre cou y entre : votre tête ressort sur la sortie.
# The Cork
text-the-cork-98ac4950 = Le bouchon
# Why does the upper portal not work yet?
text-why-does-the-0b21204f = Pourquoi le portail du haut ne marche-t-il pas encore ?
# The fruit below is in the way, so you can dive through the portal to eat it. The lower one then lifts you out.
text-the-fruit-below-77ffd170 = Le fruit du bas fait obstacle : vous pouvez donc plonger à travers le portail pour le manger. Le portail du bas vous fait ensuite remonter.
# The Birdcage
text-the-birdcage-33acbd5a = La cage
# The cage is only four cells wide and two high.
text-the-cage-is-234a69ef = La cage ne fait que quatre cases de large et deux de haut.
# Eat all three fruit, then fold yourself in two, and enter the portal from the right.
text-eat-all-three-81528b00 = Mangez les trois fruits, puis pliez-vous en deux, et entrez dans le portail par la droite.
# Crosswind
text-crosswind-a116ef1f = Vent de travers
# The portals are not quite one above the other.
text-the-portals-are-15637e39 = Les portails ne sont pas tout à fait l'un au-dessus de l'autre.
# Get on top of both fruit. Eat the left one, and then the right, head first: each trip through the portals takes you nearer the exit.
text-get-on-top-183b6feb = Montez sur les deux fruits. Mangez celui de gauche, puis celui de droite, la tête la première : chaque passage par les portails vous rapproche de la sortie.
# Two Rooms
text-two-rooms-6e3267e8 = Deux-pièces
# The fruit beside you will be more use later.
text-the-fruit-beside-a3fbbebb = Le fruit à côté de vous sera plus utile plus tard.
# Clear the left room first. Come back head down, eat the last fruit from the side, and rise to the exit.
text-clear-the-left-e52cbfcf = Videz d'abord la pièce de gauche. Revenez la tête en bas, mangez le dernier fruit par le côté, et montez vers la sortie.
# Rabbit Hole
text-rabbit-hole-33cc90f5 = Le terrier
# Nothing can climb out of that hole. But your tail falls too.
text-nothing-can-climb-7b915a1e = Rien ne peut remonter de ce trou. Mais votre queue tombe aussi.
# Dive for the fruit in the hole with your tail over the portal. You come out hanging on the middle fruit.
text-dive-for-the-8e7f164b = Plongez vers le fruit du trou, la queue au-dessus du portail. À l'arrivée, le fruit du milieu vous retient.
# Fire Mountain
text-fire-mountain-b5604ccb = Montagne de Feu
# From the first apple to the top of the mountain, everything has been eaten. The snakes are going to lie down for a while.
text-from-the-first-ee759f0c = De la première pomme au sommet de la montagne, tout a été mangé. Les serpents vont s'allonger un moment.
# Special Delivery
text-special-delivery-766f92a8 = Livraison spéciale
# Crates go through portals too.
text-crates-go-through-76b7e948 = Les caisses aussi passent par les portails.
# Crates can use portals.
text-crates-can-use-11897a2e = Les caisses peuvent emprunter les portails.
# Post the crate through, follow it, and push it to the wall as a step.
text-post-the-crate-5264ea42 = Expédiez la caisse par le portail, suivez-la, et poussez-la jusqu'au mur pour en faire une marche.
# Return to Sender
text-return-to-sender-813af87e = Retour à l'envoyeur
# The crate is on the wrong side of the portal for you.
text-the-crate-is-56e99730 = Pour vous, la caisse est du mauvais côté du portail.
# Go through, and get round behind the crate. Push it back through, follow it, and slide it toward the exit.
text-go-through-and-723ccb59 = Traversez, et passez derrière la caisse. Renvoyez-la par le portail, suivez-la, et faites-la glisser vers la sortie.
# Living Bridge
text-living-bridge-f8f9ee43 = Pont vivant
# The crate must not fall into the hole. Something else can.
text-the-crate-must-31d9e638 = La caisse ne doit pas tomber dans le trou. Autre chose le peut.
# Push your friend into the hole, and slide the crate across its back. Then climb the crate together.
text-push-your-friend-72bebba0 = Poussez votre ami dans le trou, et faites glisser la caisse sur son dos. Puis grimpez ensemble sur la caisse.
# Relay
text-relay-9cfbcdbd = Relais
# A snake can be pushed into a portal.
text-a-snake-can-dc3c86aa = On peut pousser un serpent dans un portail.
# Both must visit the far island. To come home, lift one into the high portal, and use it as a step.
text-both-must-visit-895ba3bb = Les deux doivent visiter l'île éloignée. Pour rentrer, hissez-en un dans le portail du haut, et servez-vous de lui comme marche.
# Soft Landing
text-soft-landing-c6378022 = En douceur
# Whoever goes through first lands on the fruit.
text-whoever-goes-through-6fff5e90 = Le premier à traverser atterrit sur le fruit.
# Push your friend through, and follow so that you land on top. From there you can reach the high fruit.
text-push-your-friend-97437242 = Poussez votre ami dans le portail, et suivez-le pour atterrir sur lui. De là, vous atteindrez le fruit du haut.
# Gatepost
text-gatepost-d11457b7 = Le poteau
# The post belongs in the hole, and one of you is lying there.
text-the-post-belongs-5d065dfd = Le poteau doit aller dans le trou, et l'un de vous y est couché.
# Pull out of the hole and lift the post, so that your friend can push it in. It is then your step to the exit.
text-pull-out-of-012ad1d4 = Sortez du trou et soulevez le poteau, pour que votre ami puisse l'y pousser. Il devient votre marche vers la sortie.
# Airmail
text-airmail-a39b3fda = Par avion
# The high portal is not for you.
text-the-high-portal-c8e2dd3d = Le portail du haut n'est pas pour vous.
# Get under the crate by way of the low fruit, and push it straight up into the portal. It lands under the exit.
text-get-under-the-f312171d = Passez sous la caisse par le fruit du bas, et poussez-la tout droit vers le haut, dans le portail. Elle atterrit sous la sortie.
# Doorstop
text-doorstop-57a9e8f8 = Cale-porte
# The exit lies behind a portal, and that works only while there is room at its other end.
text-the-exit-lies-a3860bb6 = La sortie est derrière un portail, qui ne marche que s'il y a de la place à son autre bout.
# Park one snake where the other would come out. When the first has left, the second can take the portal itself.
text-park-one-snake-6be77678 = Garez un serpent là où l'autre ressortirait. Une fois le premier parti, le second peut prendre le portail à son tour.
# The Feast
text-the-feast-d5bf4d71 = Le festin
# Each of you starts on the side where the other is needed.
text-each-of-you-9fa87f6f = Chacun de vous commence du côté où l'on a besoin de l'autre.
# Bring one through, and let it lift the other into the portal to fetch the fruit. Then climb the crate together.
text-bring-one-through-1f915aea = Faites-en traverser un, et qu'il hisse l'autre dans le portail pour aller chercher le fruit. Puis grimpez ensemble sur la caisse.
# Parting Gift
text-parting-gift-6c106706 = Cadeau d'adieu
# The last to leave needs a step, and the first to leave can let one fall.
text-the-last-to-33e0611e = Le dernier à partir a besoin d'une marche, et le premier peut en laisser tomber une.
# Load the crate onto the short snake, and lift both. When it leaves, the crate drops where the other needs it.
text-load-the-crate-c74addcc = Chargez la caisse sur le serpent court, et soulevez les deux. Quand il part, la caisse tombe là où l'autre en a besoin.
# Picnic
text-picnic-2230e2a3 = Pique-nique
# Food Court
text-food-court-e6274f15 = Cantine
# Hot Pot
text-hot-pot-66fb5c23 = Marmite
# Sunlit Lagoon
text-sunlit-lagoon-a81ecf6a = Lagon ensoleillé
# Open, bright water with few mines.
text-open-bright-water-3f16b9ee = Des eaux claires et dégagées, avec peu de mines.
# Nipper
text-nipper-89fd98bd = Grignoteur
# Hunter
text-hunter-4d7b8953 = Chasseur
# Prowler
text-prowler-f2955f0c = Rôdeur
# Giant
text-giant-8fdc99d6 = Géant
# Kelp Forest
text-kelp-forest-6ea9cdee = Forêt de varech
# Long and shallow, with big schools and ambushers.
text-long-and-shallow-37f0cee7 = Longue et peu profonde, avec de grands bancs et des embuscades.
# Darter
text-darter-b516904d = Fonceur
# Raider
text-raider-fba70225 = Pillard
# Stalker
text-stalker-2843def6 = Traqueur
# Mine Trench
text-mine-trench-cfbbce90 = Fosse aux mines
# Deep and mined, with richer gems and more shark.
text-deep-and-mined-1766cafd = Profonde et minée, avec des gemmes plus précieuses et un requin plus présent.
# Lurker
text-lurker-db5fc72f = Guetteur
# Biter
text-biter-57460bc3 = Croqueur
# Brute
text-brute-019617bd = Brute
# Lunch Rush
text-lunch-rush-f324e1cd = Coup de feu
# The plates at the edge are worth the trip.
text-the-plates-at-d1cd5017 = Les assiettes du bord valent le détour.
# Skewers
text-skewers-d04181ec = Brochettes
# Every red post is sharp. What you eat on the way pays for your boost.
text-every-red-post-ce642f1a = Tout poteau rouge pique. Ce que vous mangez en route paie votre turbo.
# Food Fight
text-food-fight-a423127c = Bataille de desserts
# You are with the blue team, and pass through its snakes. Everything that they eat counts.
text-you-are-with-e55f86a6 = Vous êtes chez les Bleus, et traversez leurs serpents. Tout ce qu'ils mangent compte.
# Head of the Table
text-head-of-the-c038eaa4 = Place d'honneur
# Stay on the big plate. Everyone else wants what is on it.
text-stay-on-the-4f196daa = Restez sur le grand plat. Tous les autres en veulent leur part.
# The Big Cheese
text-the-big-cheese-a93d25b7 = Le gros fromage
# Big Cheese
text-big-cheese-c736ed7c = Gros Fromage
# It is long, and slow to turn. Eat until you can boost, and then cut across its nose.
text-it-is-long-ddbb3087 = Il est long et tourne mal. Mangez pour avoir du turbo, puis coupez-lui la route.
# It will be back, but smaller.
text-it-will-be-e969ebc4 = Il reviendra, mais plus petit.
# Last Noodle
text-last-noodle-5142b239 = La dernière nouille
# The rim is scalding, and nobody comes back. Head on, the larger snake wins.
text-the-rim-is-7b5db52d = Le bord est brûlant, et personne ne revient. De face, le plus gros l'emporte.
# You have the pot to yourself.
text-you-have-the-f2116929 = La marmite est à vous.
# Small Fry
text-small-fry-08f842eb = Menu fretin
# Eat the fish with round numbers, and keep away from the spiky ones.
text-eat-the-fish-1680863b = Mangez les poissons à pastille ronde, et fuyez ceux à pointes.
# The Narrows
text-the-narrows-f113b7ba = Le goulet
# Over, under and over again. Something lives in each gap.
text-over-under-and-40363082 = Dessus, dessous, et encore dessus. Chaque passage est habité.
# Gulf Stream
text-gulf-stream-a17d0bc5 = Gulf Stream
# Once round the island. The current is faster than you are, so stay in it.
text-once-round-the-c170fcaa = Un tour de l'île. Le courant va plus vite que vous : restez dedans.
# The Spring
text-the-spring-3e284a47 = La source
# The water wells up here, and would carry you into the mines. Hold your place.
text-the-water-wells-50e29df1 = Ici l'eau jaillit, et vous pousse vers les mines. Tenez bon.
# Shark Alley
text-shark-alley-07660d12 = L'allée du requin
# When a band turns red, get out of it. The rocks will be in your way.
text-when-a-band-bb91a592 = Quand une bande rougit, sortez-en. Les rochers vous gêneront.
# Bite Back
text-bite-back-b4ae707f = Coup de dent
# You are big enough at last. Let its jaws go by, and bite its side.
text-you-are-big-4c8fd948 = Vous voilà assez gros. Laissez passer sa gueule, et mordez-lui le flanc.
# The reef is quiet again.
text-the-reef-is-6c2a417c = Le récif a retrouvé son calme.
# Nibbler
text-nibbler-333229db = Picoreur
