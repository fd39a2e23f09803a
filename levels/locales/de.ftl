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
text-a-reef-to-b50111f9 = Belebe ein Riff, bis zu dritt
# Every model, texture and tune is computed as you play.
text-every-model-texture-1eff9ebe = Jedes Modell, jede Textur und jede Melodie wird berechnet, während du spielst.
# First Bites
text-first-bites-7dea0d9c = Erste Happen
# The meadow is picked clean, and you know what holds a snake up. Something prickly grows in the woods ahead.
text-the-meadow-is-f419c3d5 = Die Wiese ist leer gefressen, und du weißt, was eine Schlange trägt. Im Wald vor dir wächst etwas Stachliges.
# First Bite
text-first-bite-e2f95dda = Der erste Biss
# The exit stays shut while any fruit is left.
text-the-exit-stays-70a86992 = Der Ausgang bleibt zu, solange noch eine Frucht übrig ist.
# Eat the apple, then rise by one and go right along the ledge.
text-eat-the-apple-da266cf7 = Friss den Apfel, steig dann ein Feld hoch und kriech auf dem Vorsprung nach rechts.
# Look Behind You
text-look-behind-you-bac9f428 = Schau dich um
# The fruit is behind you, and a snake cannot back up.
text-the-fruit-is-79a73f07 = Die Frucht liegt hinter dir, und eine Schlange kann nicht rückwärts.
# Go up and over your own tail to turn round, then do the same to come back.
text-go-up-and-af4ed264 = Kriech zum Wenden hoch und über deinen eigenen Schwanz. Für den Rückweg machst du es genauso.
# The Crack
text-the-crack-175bb283 = Der Spalt
# Could you get out of the crack again?
text-could-you-get-c19bea62 = Kämst du aus dem Spalt wieder heraus?
# Eat the far apple first. A snake of four can dip into the crack and keep its tail on the ground.
text-eat-the-far-e46f1a95 = Friss zuerst den fernen Apfel. Eine Schlange der Länge vier kann in den Spalt tauchen und den Schwanz auf dem Boden lassen.
# Room for Dessert
text-room-for-dessert-aa050ddc = Platz für Nachtisch
# Each fruit is a little harder to reach than the last.
text-each-fruit-is-4c38e608 = Jede Frucht ist etwas schwerer zu erreichen als die vorige.
# Eat the low one, then the left one. Only then can you climb onto the table and reach the right.
text-eat-the-low-0aa70860 = Friss die untere, dann die linke. Erst dann kommst du auf den Tisch und an die rechte.
# Windfall
text-windfall-a0b79337 = Fallobst
# Fruit holds you up for as long as you leave it.
text-fruit-holds-you-1214286c = Eine Frucht trägt dich, solange du sie nicht frisst.
# Walk over the row of fruit to the top one. Then go back, and eat your way across.
text-walk-over-the-b9ac1111 = Kriech über die Reihe aus Früchten bis zur obersten. Geh dann zurück und friss dich hinüber.
# The Well
text-the-well-0065a632 = Der Brunnen
# Whatever goes down the well has to come up again.
text-whatever-goes-down-2d68b2e9 = Was in den Brunnen steigt, muss auch wieder heraus.
# Eat only the upper fruit in the well, and climb out on the lower. Come back for it when you are longer.
text-eat-only-the-be0b1591 = Friss im Brunnen nur die obere Frucht und klettere über die untere hinaus. Hol sie dir, wenn du länger bist.
# Stilts
text-stilts-b2368b4c = Stelzen
# You land in the shape that you fell in.
text-you-land-in-4a8d1fe8 = Du landest in der Form, in der du gefallen bist.
# After the top fruit, keep rising as you slide off your perch. You land upright, with your head beside it.
text-after-the-top-eb7c7692 = Steig nach der obersten Frucht weiter hoch, während du von deinem Halt rutschst. Du landest aufrecht, mit dem Kopf daneben.
# Trapdoors
text-trapdoors-9958599e = Falltüren
# What happens when you eat the fruit that you lie on?
text-what-happens-when-3498cbc3 = Was passiert, wenn du die Frucht frisst, auf der du liegst?
# Climb to the highest fruit first. Then eat each perch from under yourself, from the side, and drop onto the exit.
text-climb-to-the-648286ad = Klettere zuerst zur höchsten Frucht. Friss dann jeden Halt von der Seite unter dir weg und fall auf den Ausgang.
# High Dive
text-high-dive-305daa1b = Turmsprung
# Only a head that comes to rest on the exit wins. Which fruit is right above it?
text-only-a-head-6c48454c = Nur ein Kopf, der auf dem Ausgang zur Ruhe kommt, gewinnt. Welche Frucht liegt genau darüber?
# Save the fruit by the right tower. Eat it last, from the left, and dive with your head down.
text-save-the-fruit-906fef6c = Heb dir die Frucht am rechten Turm auf. Friss sie zuletzt, von links, und spring mit dem Kopf nach unten.
# Round the Pillar
text-round-the-pillar-a7364f95 = Um die Säule
# The two fruit by the door are easiest, and that is the trap.
text-the-two-fruit-d4c6a629 = Die zwei Früchte an der Tür sind am leichtesten, und genau das ist die Falle.
# Eat one fruit, cross the pillar, and dip down behind it for the far one. Finish with the pair, from below.
text-eat-one-fruit-92f9f209 = Friss eine Frucht, überquere die Säule und tauch dahinter zur fernen hinab. Friss zum Schluss das Paar, von unten.
# Beanstalk
text-beanstalk-914b2833 = Bohnenranke
# The fruit in the middle is a ladder. Eat it and it is gone.
text-the-fruit-in-cba86be1 = Die Früchte in der Mitte sind eine Leiter. Frisst du sie, ist sie weg.
# Eat the lowest fruit to grow, climb the next two to the top one, and eat the rungs on your way down.
text-eat-the-lowest-054be0ab = Friss die unterste Frucht, um zu wachsen, klettere über die nächsten zwei zur obersten und friss die Sprossen beim Abstieg.
# Thornwood
text-thornwood-ca762021 = Dornenwald
# Not a scratch on you. Through the last of the trees comes a cold wind, and the track of another snake.
text-not-a-scratch-57f40c72 = Nicht ein Kratzer. Zwischen den letzten Bäumen weht ein kalter Wind, und da ist die Spur einer anderen Schlange.
# Thorn Bridge
text-thorn-bridge-85cc44d0 = Dornenbrücke
# Spikes hurt, and they hold nothing up.
text-spikes-hurt-and-43056749 = Stacheln tun weh und tragen nichts.
# You fall only when no part of you is held up.
text-you-fall-only-ea10f711 = Du fällst nur, wenn kein Teil von dir getragen wird.
# Go straight across the narrow gap. Eat the fruit from the post, and you are long enough for the wide one.
text-go-straight-across-50da5c21 = Kriech geradeaus über die schmale Lücke. Friss die Frucht vom Pfosten aus, dann bist du lang genug für die breite.
# Stepping Stone
text-stepping-stone-2ad962f8 = Trittstein
# The pit is not all spikes.
text-the-pit-is-62c6daf7 = Die Grube ist nicht überall voller Stacheln.
# Carry your length past the spike, drop into the far side of the pit, and stand up straight against the wall.
text-carry-your-length-636b43cb = Bring deine ganze Länge am Stachel vorbei, fall in die hintere Seite der Grube und richte dich an der Wand gerade auf.
# Over the Wall
text-over-the-wall-940878a5 = Über die Mauer
# You are too short for the wall.
text-you-are-too-5571573a = Du bist zu kurz für die Mauer.
# Eat the near fruit to climb it. Take the far fruit from below, turn away from the spike, and climb back over the wall.
text-eat-the-near-c6f6b67d = Friss die nahe Frucht, um hinaufzukommen. Nimm die ferne von unten, dreh vom Stachel weg und klettere über die Mauer zurück.
# Thorn Valley
text-thorn-valley-25317648 = Dornental
# One post in the valley is safe to stand on.
text-one-post-in-d8ae07d8 = Auf einem Pfosten im Tal stehst du sicher.
# Cross to the low fruit first. Then stand on the post, long enough for the high one.
text-cross-to-the-04b0addc = Geh zuerst hinüber zur unteren Frucht. Stell dich dann auf den Pfosten, nun lang genug für die obere.
# Down the Chimney
text-down-the-chimney-bfbdc8ec = Durch den Kamin
# Only one column of the chimney has no spikes.
text-only-one-column-0297889a = Nur eine Spalte des Kamins hat keine Stacheln.
# Get the fruit on the roof. Then hang your whole body down the left side of the chimney before you let go.
text-get-the-fruit-52e5d1ec = Hol die Frucht auf dem Dach. Häng dann den ganzen Körper an der linken Seite des Kamins hinab, bevor du loslässt.
# The Hollow
text-the-hollow-07287b2e = Die Höhle
# You will leave the hollow on the side that you did not enter by.
text-you-will-leave-ac4f42dd = Du verlässt die Höhle nicht auf der Seite, auf der du hineinkommst.
# Go past it and turn round. Enter from the right and leave to the left, long enough to climb onto its roof.
text-go-past-it-cbfa615f = Kriech daran vorbei und wende. Geh von rechts hinein und nach links hinaus, lang genug, um auf ihr Dach zu klettern.
# Eye of the Needle
text-eye-of-the-2a2ed86b = Nadelöhr
# The fruit outside the thorns can hold you.
text-the-fruit-outside-02068355 = Die Frucht außerhalb der Dornen kann dich tragen.
# Go up between the thorns and over the right one. Curl round the last fruit, and eat it from below.
text-go-up-between-20ca2fa7 = Kriech zwischen den Dornen hoch und über den rechten. Ringle dich um die letzte Frucht und friss sie von unten.
# Corkscrew
text-corkscrew-0766a251 = Korkenzieher
# The nearest fruit is your only foothold.
text-the-nearest-fruit-69143957 = Die nächstgelegene Frucht ist dein einziger Halt.
# Lie on the near fruit, and wind right round the middle thorn. Your head gets back to it as your tail runs out.
text-lie-on-the-6edea845 = Leg dich auf die nahe Frucht und winde dich ganz um den mittleren Dorn. Dein Kopf ist wieder bei ihr, wenn dein Schwanz sie verlässt.
# Candelabra
text-candelabra-8c095a7a = Kerzenleuchter
# One of the fruit is a step.
text-one-of-the-68af8457 = Eine der Früchte ist eine Stufe.
# Climb on the left fruit to reach the shelf. Eat it on your way down, and leave the right arm for last.
text-climb-on-the-d36508c0 = Klettere über die linke Frucht auf das Sims. Friss sie beim Abstieg und lass den rechten Arm bis zuletzt.
# Over the Hedge
text-over-the-hedge-c9c73a32 = Über die Hecke
# You must be wholly past the high thorn before you fall.
text-you-must-be-cd717f46 = Du musst ganz am hohen Dorn vorbei sein, bevor du fällst.
# Go over the top, on to the wall, and double back to eat your perch. Keep the fruit over the exit for the end.
text-go-over-the-938f233f = Kriech oben herüber, weiter bis zur Mauer, und kehr um, um deinen Halt zu fressen. Heb die Frucht über dem Ausgang für den Schluss auf.
# The Old Oak
text-the-old-oak-52e761ba = Die alte Eiche
# The fruit on the left is the only branch within reach.
text-the-fruit-on-aa3b425e = Die Frucht links ist der einzige Ast in Reichweite.
# Get the low fruit first. Climb on the left one to the crown, then come down and eat it from below.
text-get-the-low-816cbbc6 = Hol zuerst die untere Frucht. Klettere über die linke in die Krone, komm dann herunter und friss sie von unten.
# Plumb Line
text-plumb-line-3a876bde = Senkblei
# There is nothing safe to stand on near the exit.
text-there-is-nothing-b2d467fc = Nahe dem Ausgang gibt es keinen sicheren Halt.
# Eat the top row, and loop back so that your tail lies over the ledge. Then eat straight down. The tail catches as you drop.
text-eat-the-top-56b4ba44 = Friss die obere Reihe und kehr im Bogen zurück, sodass dein Schwanz über dem Vorsprung liegt. Friss dann gerade nach unten. Im Fallen bleibt der Schwanz hängen.
# Two by Two
text-two-by-two-c6cbfd96 = Zu zweit
# Nobody was left out in the cold. Together you slide down to the dunes, where someone has left the crates lying about.
text-nobody-was-left-fd036df6 = Niemand blieb in der Kälte zurück. Gemeinsam rutscht ihr zu den Dünen hinab, wo jemand Kisten herumliegen ließ.
# A Helping Tail
text-a-helping-tail-afbba05b = Räuberleiter
# A snake can stand on another, and push it.
text-a-snake-can-04c98d0b = Eine Schlange kann auf einer anderen stehen und sie schieben.
# Push your friend to the edge and climb over it. Whoever is underneath can push the other up.
text-push-your-friend-953c8663 = Schieb deine Freundin an den Rand und klettere über sie. Wer unten ist, kann die andere hochschieben.
# Over the Thorns
text-over-the-thorns-718c60b1 = Über die Dornen
# The short snake cannot cross the spikes alone.
text-the-short-snake-c00025df = Die kurze Schlange kommt nicht allein über die Stacheln.
# Let the short one ride on the long one, moving in turns. Beyond the spikes it becomes the post.
text-let-the-short-694036ff = Lass die kurze auf der langen reiten und bewege sie abwechselnd. Hinter den Stacheln wird sie zum Pfosten.
# Walk the Plank
text-walk-the-plank-0063bf59 = Über die Planke
# The snake by the exit is in just the right place. Leave it there.
text-the-snake-by-294e3c00 = Die Schlange am Ausgang liegt genau richtig. Lass sie dort.
# Walk along your friend's back to the fruit, and turn round to drop into the exit. The plank leaves last.
text-walk-along-your-0718a657 = Kriech über den Rücken deiner Freundin zur Frucht und wende, um in den Ausgang zu fallen. Die Planke geht zuletzt.
# Fair Shares
text-fair-shares-9c664069 = Gerecht geteilt
# Two middling snakes reach less than one long one.
text-two-middling-snakes-4c0a43b6 = Zwei mittlere Schlangen reichen nicht so weit wie eine lange.
# Let one snake eat both fruit, standing on the other. Then it is tall enough to lift its friend to the exit.
text-let-one-snake-428f852a = Lass eine Schlange auf der anderen stehen und beide Früchte fressen. Dann ist sie groß genug, um ihre Freundin zum Ausgang zu heben.
# The Ford
text-the-ford-3fcda4f3 = Die Furt
# The rock in the middle has a top and an underside.
text-the-rock-in-55ae3a4b = Der Fels in der Mitte hat eine Ober- und eine Unterseite.
# Carry one snake to the top of the rock. The other goes under it, and each then holds the other up.
text-carry-one-snake-0ca82ae0 = Trag eine Schlange oben auf den Fels. Die andere geht unten durch, und dann hält jede die andere.
# Snow Plough
text-snow-plough-a7e11a35 = Schneepflug
# One of you will never climb the roof, but it can be pushed there.
text-one-of-you-a92ab5d5 = Eine von euch kann nie aufs Dach klettern, lässt sich aber hinaufschieben.
# Get under your friend and hoist it. Let it hang its head down, and shove it along the roof.
text-get-under-your-27c4c5d1 = Kriech unter deine Freundin und stemm sie hoch. Lass sie den Kopf herabhängen und schieb sie das Dach entlang.
# The Doorman
text-the-doorman-8b03d7d7 = Der Türsteher
# The fruit under the exit is a step, and it has to be eaten as well.
text-the-fruit-under-3fdf1de7 = Die Frucht unter dem Ausgang ist eine Stufe und muss trotzdem gefressen werden.
# Let one snake lie on it, with its head on the shut exit. It leaves the moment that the other eats the fruit.
text-let-one-snake-eebfe024 = Lass eine Schlange darauf liegen, mit dem Kopf auf dem geschlossenen Ausgang. Sie geht hinaus, sobald die andere die Frucht frisst.
# Toboggan
text-toboggan-aa6b5432 = Rodelpartie
# Only a long snake can reach the post beyond the spikes.
text-only-a-long-5a1576c2 = Nur eine lange Schlange erreicht den Pfosten hinter den Stacheln.
# Feed one snake everything, and shove it off the cliff with its head toward the post. Ride down on its back.
text-feed-one-snake-e6e28110 = Gib einer Schlange alles zu fressen und schubs sie mit dem Kopf zum Pfosten von der Klippe. Fahr auf ihrem Rücken mit hinunter.
# Ice Fishing
text-ice-fishing-34be9617 = Eisangeln
# Whoever fetches the low fruit cannot climb back alone.
text-whoever-fetches-the-d632a26b = Wer die untere Frucht holt, kommt nicht allein wieder hoch.
# Lift one snake to the high fruit, and let it dive for the low one. From the ledge, push it up into the exit.
text-lift-one-snake-a242fa24 = Heb eine Schlange zur oberen Frucht und lass sie nach der unteren tauchen. Schieb sie vom Vorsprung aus hoch in den Ausgang.
# The Tall Hat
text-the-tall-hat-31ecee73 = Der Zylinder
# The upper snake can eat without ever walking.
text-the-upper-snake-a4639f65 = Die obere Schlange kann fressen, ohne je zu kriechen.
# Lift your friend to the high fruit. Push it, still bent, to the fruit in the floor, then lift it to the exit.
text-lift-your-friend-06aaa41f = Heb deine Freundin zur oberen Frucht. Schieb sie, noch gekrümmt, zur Frucht im Boden und heb sie dann zum Ausgang.
# Three's Company
text-three-s-company-a7df9146 = Drei im Bunde
# The lowest snake of a stack can lift all the others.
text-the-lowest-snake-8e6a777c = Die unterste Schlange eines Stapels kann alle anderen heben.
# Lay the long snake across the gap first. Stack the short ones on it, and push the whole tower up.
text-lay-the-long-2ea13649 = Leg zuerst die lange Schlange über die Lücke. Staple die kurzen darauf und schieb den ganzen Turm hoch.
# Heavy Lifting
text-heavy-lifting-a6a10267 = Schwerstarbeit
# Every crate is where it should be. As the sun goes down, two lights begin to turn in the dark.
text-every-crate-is-3079c120 = Jede Kiste steht an ihrem Platz. Als die Sonne sinkt, beginnen sich im Dunkeln zwei Lichter zu drehen.
# Step Stool
text-step-stool-112de8f0 = Tritthocker
# Crates can be pushed, and they hold a snake up.
text-crates-can-be-76d8ec89 = Kisten lassen sich schieben und tragen eine Schlange.
# The wall is too high, but the crate is not.
text-the-wall-is-e18fdd5a = Die Mauer ist zu hoch, die Kiste aber nicht.
# Push the crate up to the wall, and climb on it.
text-push-the-crate-0a731621 = Schieb die Kiste an die Mauer und klettere darauf.
# Thorn Raft
text-thorn-raft-791340f9 = Dornenfloß
# Spikes do not hurt a crate.
text-spikes-do-not-944e9218 = Stacheln schaden einer Kiste nicht.
# Eat the fruit, then push the crate out onto the spikes, and use it as a raft.
text-eat-the-fruit-98784673 = Friss die Frucht, schieb dann die Kiste auf die Stacheln hinaus und nutze sie als Floß.
# Stepping Crates
text-stepping-crates-d5bacae9 = Trittkisten
# A crate can slide across another crate.
text-a-crate-can-55425d94 = Eine Kiste kann über eine andere gleiten.
# Push both crates. The first fills the near end of the pit, and the second crosses it to fill the next.
text-push-both-crates-890bb178 = Schieb beide Kisten. Die erste füllt das vordere Ende der Grube, die zweite gleitet darüber und füllt das nächste Stück.
# Top Shelf
text-top-shelf-891ce024 = Oberstes Regal
# The crate on the shelf is needed by the wall.
text-the-crate-on-45c2089b = Die Kiste auf dem Regal wird an der Mauer gebraucht.
# Push it off the shelf to the right. Then get down behind it, and push it to the wall.
text-push-it-off-40dd0bb5 = Schieb sie nach rechts vom Regal. Steig dann hinter ihr hinab und schieb sie zur Mauer.
# Trestle
text-trestle-832c38af = Notbrücke
# The fruit is a piece of road, for a while.
text-the-fruit-is-5fedeb1d = Die Frucht ist ein Stück Straße, eine Zeit lang.
# Push the crate across the fruit so that it drops beyond. Then eat the fruit, and you are low enough to push again.
text-push-the-crate-4b122405 = Schieb die Kiste über die Frucht, sodass sie dahinter herabfällt. Friss dann die Frucht, und du bist tief genug, um weiterzuschieben.
# Heave-ho
text-heave-ho-bfaae307 = Hau ruck
# A crate can be pushed upward too.
text-a-crate-can-4b343513 = Eine Kiste lässt sich auch nach oben schieben.
# Lift the crate on your head, and let it settle on your back, level with the step. Then push it under the exit.
text-lift-the-crate-9e971dcd = Heb die Kiste mit dem Kopf an und lass sie auf deinen Rücken sinken, auf Höhe der Stufe. Schieb sie dann unter den Ausgang.
# Dumbbell
text-dumbbell-7342ebc0 = Hantel
# Where does the dumbbell have to rest, for you to reach the exit?
text-where-does-the-b64e8594 = Wo muss die Hantel liegen, damit du den Ausgang erreichst?
# Push it into its slots, go round, and lift it out from below. Then it can be pushed onto the far posts.
text-push-it-into-0c719d5a = Schieb sie in ihre Mulden, geh herum und heb sie von unten heraus. Dann lässt sie sich auf die fernen Pfosten schieben.
# Under the Eaves
text-under-the-eaves-583363bf = Unterm Dach
# You cannot climb the post while it is under the roof, or right beside it.
text-you-cannot-climb-51f0ac45 = Du kommst nicht auf den Pfosten, solange er unter dem Dach oder direkt daneben steht.
# Push it well clear of the house, climb it, and push it back from the other side.
text-push-it-well-289b60a0 = Schieb ihn ein gutes Stück vom Haus weg, klettere darüber und schieb ihn von der anderen Seite zurück.
# Good Catch
text-good-catch-af204670 = Gut gefangen
# What is holding the crate up?
text-what-is-holding-7c0af59c = Was hält die Kiste oben?
# Eat the fruit under the crate, and let it ride down on you. Then knock it off to the left, under the exit.
text-eat-the-fruit-09cfaa00 = Friss die Frucht unter der Kiste und lass die Kiste auf dir mit hinunterfahren. Stoß sie dann nach links herunter, unter den Ausgang.
# The Lintel
text-the-lintel-db4fd7bd = Der Türsturz
# The beam will block the door if it ever reaches the floor.
text-the-beam-will-46a9d531 = Der Balken versperrt die Tür, sobald er den Boden erreicht.
# Hoist the beam to the ceiling as you eat. Go back underneath it, so that it rides on your back.
text-hoist-the-beam-402e2ddd = Stemm den Balken beim Fressen an die Decke. Kriech unter ihm zurück, sodass er auf deinem Rücken liegt.
# The Pier
text-the-pier-bf65e1c5 = Der Steg
# The crate is needed on the lower island, and its foot is all that it needs to stand on.
text-the-crate-is-24f07d41 = Die Kiste wird auf der unteren Insel gebraucht, und zum Stehen genügt ihr der Fuß.
# Push it off the roof and drop down behind it. Slide it out until only its foot is held, and walk off its end.
text-push-it-off-8791bbad = Schieb sie vom Dach und lass dich hinter ihr fallen. Schieb sie hinaus, bis nur noch ihr Fuß aufliegt, und kriech über ihr Ende hinaus.
# The Anvil
text-the-anvil-0ab6c118 = Der Amboss
# The block has to move, and there is a slot behind its foot.
text-the-block-has-b42d83fb = Der Block muss weg, und hinter seinem Fuß ist ein Spalt.
# Use the low fruit to reach the high one. Then eat it, go down the slot, and push the block by its foot.
text-use-the-low-3e8caf40 = Nutze die untere Frucht, um die obere zu erreichen. Friss sie dann, kriech in den Spalt und schieb den Block am Fuß.
# Doors in the Dark
text-doors-in-the-a7459c1e = Türen im Dunkeln
# You have been in two places at once, and come out whole. Only the mountain is left, and it is smoking.
text-you-have-been-2bcb5e2d = Du warst an zwei Orten zugleich und bist heil geblieben. Nur der Berg ist noch übrig, und er raucht.
# Side Door
text-side-door-8fe02f99 = Seitentür
# A portal moves a whole snake to the other one.
text-a-portal-moves-dfd7c26a = Ein Portal bringt eine ganze Schlange zum anderen.
# There is no way across but the portal.
text-there-is-no-e3710897 = Hinüber geht es nur durch das Portal.
# Walk into the portal. You come out of the other one in the same shape.
text-walk-into-the-b68e1d47 = Kriech ins Portal. Du kommst in derselben Form aus dem anderen heraus.
# Leap of Faith
text-leap-of-faith-80446d4f = Mutprobe
# The way up is down.
text-the-way-up-33bf2d00 = Der Weg nach oben führt nach unten.
# Walk off the end, into the portal. Cross both fruit to the ledge before you turn to eat them.
text-walk-off-the-de9026ae = Kriech über das Ende hinaus ins Portal. Überquere beide Früchte bis zum Vorsprung, bevor du wendest und sie frisst.
# No Room
text-no-room-42d26268 = Kein Platz
# A portal does nothing if you would not fit at the other end.
text-a-portal-does-b55cbf82 = Ein Portal tut nichts, wenn du am anderen Ende keinen Platz hättest.
# Come in with your tail in the air. The stone at the far end is then in its way, and you walk straight through.
text-come-in-with-a5ec7899 = Komm mit dem Schwanz in der Luft an. Dann ist ihm der Stein am anderen Ende im Weg, und du kriechst einfach hindurch.
# The Vault
text-the-vault-ec484896 = Der Tresor
# You need the fruit outside to reach the portal.
text-you-need-the-314c9273 = Du brauchst die Frucht draußen, um das Portal zu erreichen.
# Stand on it, and fetch the fruit in the vault. Come back to eat it, and then you can reach the portal alone.
text-stand-on-it-df18fb60 = Stell dich darauf und hol die Frucht im Tresor. Komm zurück und friss sie, dann erreichst du das Portal ohne Hilfe.
# Return Ticket
text-return-ticket-7d8fd97d = Rückfahrkarte
# A portal that you come out of does not send you back.
text-a-portal-that-02d51543 = Ein Portal, aus dem du herauskommst, schickt dich nicht zurück.
# Go up for the fruit, and come round to the roof again. Enter the upper portal heading left, and keep going.
text-go-up-for-79796306 = Hol oben die Frucht und komm im Bogen wieder aufs Dach. Geh nach links ins obere Portal und kriech weiter.
# By the Neck
text-by-the-neck-c5d2b747 = Am Kragen
# Any part of a snake can set a portal off, even in a fall.
text-any-part-of-5e6dbaff = Jeder Teil einer Schlange kann ein Portal auslösen, sogar im Fallen.
# Hang over the left portal with your head raised. Fall so that your neck enters it, and your head comes out on the exit.
text-hang-over-the-6ac33459 = Häng dich mit erhobenem Kopf über das linke Portal. Fall so, dass dein Hals hineingerät, dann kommt dein Kopf auf dem Ausgang heraus.
# The Cork
text-the-cork-98ac4950 = Der Korken
# Why does the upper portal not work yet?
text-why-does-the-0b21204f = Warum funktioniert das obere Portal noch nicht?
# The fruit below is in the way, so you can dive through the portal to eat it. The lower one then lifts you out.
text-the-fruit-below-77ffd170 = Die Frucht unten ist im Weg, also kannst du durchs Portal tauchen und sie fressen. Das untere Portal hebt dich dann heraus.
# The Birdcage
text-the-birdcage-33acbd5a = Der Vogelkäfig
# The cage is only four cells wide and two high.
text-the-cage-is-234a69ef = Der Käfig ist nur vier Felder breit und zwei hoch.
# Eat all three fruit, then fold yourself in two, and enter the portal from the right.
text-eat-all-three-81528b00 = Friss alle drei Früchte, falte dich dann in der Mitte und geh von rechts ins Portal.
# Crosswind
text-crosswind-a116ef1f = Seitenwind
# The portals are not quite one above the other.
text-the-portals-are-15637e39 = Die Portale liegen nicht ganz übereinander.
# Get on top of both fruit. Eat the left one, and then the right, head first: each trip through the portals takes you nearer the exit.
text-get-on-top-183b6feb = Leg dich auf beide Früchte. Friss die linke, dann die rechte, mit dem Kopf voran: Jede Reise durch die Portale bringt dich dem Ausgang näher.
# Two Rooms
text-two-rooms-6e3267e8 = Zwei Zimmer
# The fruit beside you will be more use later.
text-the-fruit-beside-a3fbbebb = Die Frucht neben dir nützt dir später mehr.
# Clear the left room first. Come back head down, eat the last fruit from the side, and rise to the exit.
text-clear-the-left-e52cbfcf = Räum zuerst das linke Zimmer leer. Komm kopfüber zurück, friss die letzte Frucht von der Seite und steig zum Ausgang hoch.
# Rabbit Hole
text-rabbit-hole-33cc90f5 = Kaninchenbau
# Nothing can climb out of that hole. But your tail falls too.
text-nothing-can-climb-7b915a1e = Aus diesem Loch klettert nichts heraus. Aber dein Schwanz fällt mit.
# Dive for the fruit in the hole with your tail over the portal. You come out hanging on the middle fruit.
text-dive-for-the-8e7f164b = Tauch nach der Frucht im Loch, mit dem Schwanz über dem Portal. Beim Herauskommen hängst du an der mittleren Frucht.
# Fire Mountain
text-fire-mountain-b5604ccb = Feuerberg
# From the first apple to the top of the mountain, everything has been eaten. The snakes are going to lie down for a while.
text-from-the-first-ee759f0c = Vom ersten Apfel bis zum Gipfel ist alles aufgefressen. Die Schlangen legen sich jetzt ein Weilchen hin.
# Special Delivery
text-special-delivery-766f92a8 = Eilzustellung
# Crates go through portals too.
text-crates-go-through-76b7e948 = Auch Kisten gehen durch Portale.
# Crates can use portals.
text-crates-can-use-11897a2e = Kisten können Portale nutzen.
# Post the crate through, follow it, and push it to the wall as a step.
text-post-the-crate-5264ea42 = Schick die Kiste hindurch, folge ihr und schieb sie als Stufe an die Mauer.
# Return to Sender
text-return-to-sender-813af87e = Retoure
# The crate is on the wrong side of the portal for you.
text-the-crate-is-56e99730 = Die Kiste steht für dich auf der falschen Seite des Portals.
# Go through, and get round behind the crate. Push it back through, follow it, and slide it toward the exit.
text-go-through-and-723ccb59 = Geh hindurch und kriech hinter die Kiste. Schieb sie durchs Portal zurück, folge ihr und schieb sie Richtung Ausgang.
# Living Bridge
text-living-bridge-f8f9ee43 = Lebende Brücke
# The crate must not fall into the hole. Something else can.
text-the-crate-must-31d9e638 = Die Kiste darf nicht ins Loch fallen. Etwas anderes schon.
# Push your friend into the hole, and slide the crate across its back. Then climb the crate together.
text-push-your-friend-72bebba0 = Schieb deine Freundin ins Loch und die Kiste über ihren Rücken. Klettert dann gemeinsam auf die Kiste.
# Relay
text-relay-9cfbcdbd = Staffellauf
# A snake can be pushed into a portal.
text-a-snake-can-dc3c86aa = Eine Schlange lässt sich in ein Portal schieben.
# Both must visit the far island. To come home, lift one into the high portal, and use it as a step.
text-both-must-visit-895ba3bb = Beide müssen auf die ferne Insel. Heb für den Rückweg eine ins hohe Portal und nutze sie als Stufe.
# Soft Landing
text-soft-landing-c6378022 = Weiche Landung
# Whoever goes through first lands on the fruit.
text-whoever-goes-through-6fff5e90 = Wer zuerst hindurchgeht, landet auf der Frucht.
# Push your friend through, and follow so that you land on top. From there you can reach the high fruit.
text-push-your-friend-97437242 = Schieb deine Freundin hindurch und folge ihr, sodass du auf ihr landest. Von dort erreichst du die obere Frucht.
# Gatepost
text-gatepost-d11457b7 = Torpfosten
# The post belongs in the hole, and one of you is lying there.
text-the-post-belongs-5d065dfd = Der Pfosten gehört ins Loch, und dort liegt eine von euch.
# Pull out of the hole and lift the post, so that your friend can push it in. It is then your step to the exit.
text-pull-out-of-012ad1d4 = Kriech aus dem Loch und heb den Pfosten an, damit deine Freundin ihn hineinschieben kann. Dann ist er eure Stufe zum Ausgang.
# Airmail
text-airmail-a39b3fda = Luftpost
# The high portal is not for you.
text-the-high-portal-c8e2dd3d = Das hohe Portal ist nicht für dich.
# Get under the crate by way of the low fruit, and push it straight up into the portal. It lands under the exit.
text-get-under-the-f312171d = Nimm den Weg über die untere Frucht, um unter die Kiste zu kommen, und schieb sie gerade hoch ins Portal. Sie landet unter dem Ausgang.
# Doorstop
text-doorstop-57a9e8f8 = Türstopper
# The exit lies behind a portal, and that works only while there is room at its other end.
text-the-exit-lies-a3860bb6 = Der Ausgang liegt hinter einem Portal, und das funktioniert nur, solange am anderen Ende Platz ist.
# Park one snake where the other would come out. When the first has left, the second can take the portal itself.
text-park-one-snake-6be77678 = Park eine Schlange dort, wo die andere herauskäme. Ist die erste draußen, kann die zweite selbst das Portal nehmen.
# The Feast
text-the-feast-d5bf4d71 = Das Festmahl
# Each of you starts on the side where the other is needed.
text-each-of-you-9fa87f6f = Jede von euch beginnt auf der Seite, wo die andere gebraucht wird.
# Bring one through, and let it lift the other into the portal to fetch the fruit. Then climb the crate together.
text-bring-one-through-1f915aea = Bring eine hindurch und lass sie die andere ins Portal heben, damit diese die Frucht holt. Klettert dann gemeinsam auf die Kiste.
# Parting Gift
text-parting-gift-6c106706 = Abschiedsgeschenk
# The last to leave needs a step, and the first to leave can let one fall.
text-the-last-to-33e0611e = Wer zuletzt geht, braucht eine Stufe, und wer zuerst geht, kann eine fallen lassen.
# Load the crate onto the short snake, and lift both. When it leaves, the crate drops where the other needs it.
text-load-the-crate-c74addcc = Lade die Kiste auf die kurze Schlange und heb beide an. Wenn die kurze hinausgeht, fällt die Kiste dorthin, wo die andere sie braucht.
# Picnic
text-picnic-2230e2a3 = Picknick
# Food Court
text-food-court-e6274f15 = Fressmeile
# Hot Pot
text-hot-pot-66fb5c23 = Feuertopf
# Sunlit Lagoon
text-sunlit-lagoon-a81ecf6a = Sonnenlagune
# Open, bright water with few mines.
text-open-bright-water-3f16b9ee = Offenes, helles Wasser mit wenigen Minen.
# Nipper
text-nipper-89fd98bd = Knirps
# Hunter
text-hunter-4d7b8953 = Jäger
# Prowler
text-prowler-f2955f0c = Streuner
# Giant
text-giant-8fdc99d6 = Riese
# Kelp Forest
text-kelp-forest-6ea9cdee = Tangwald
# Long and shallow, with big schools and ambushers.
text-long-and-shallow-37f0cee7 = Lang und flach, mit großen Schwärmen und Lauerjägern.
# Darter
text-darter-b516904d = Flitzer
# Raider
text-raider-fba70225 = Räuber
# Stalker
text-stalker-2843def6 = Pirscher
# Mine Trench
text-mine-trench-cfbbce90 = Minengraben
# Deep and mined, with richer gems and more shark.
text-deep-and-mined-1766cafd = Tief und vermint, mit wertvolleren Juwelen und mehr Hai.
# Lurker
text-lurker-db5fc72f = Lauerer
# Biter
text-biter-57460bc3 = Beißer
# Brute
text-brute-019617bd = Koloss
# Lunch Rush
text-lunch-rush-f324e1cd = Mittagsansturm
# The plates at the edge are worth the trip.
text-the-plates-at-d1cd5017 = Die Teller am Rand lohnen den Weg.
# Skewers
text-skewers-d04181ec = Spieße
# Every red post is sharp. What you eat on the way pays for your boost.
text-every-red-post-ce642f1a = Jeder rote Pfosten ist spitz. Was du unterwegs frisst, bezahlt deinen Turbo.
# Food Fight
text-food-fight-a423127c = Essensschlacht
# You are with the blue team, and pass through its snakes. Everything that they eat counts.
text-you-are-with-e55f86a6 = Du bist im blauen Team und gleitest durch seine Schlangen. Alles, was sie fressen, zählt.
# Head of the Table
text-head-of-the-c038eaa4 = Ehrenplatz
# Stay on the big plate. Everyone else wants what is on it.
text-stay-on-the-4f196daa = Bleib auf dem großen Teller. Alle anderen wollen, was darauf liegt.
# The Big Cheese
text-the-big-cheese-a93d25b7 = Der große Käse
# Big Cheese
text-big-cheese-c736ed7c = Großer Käse
# It is long, and slow to turn. Eat until you can boost, and then cut across its nose.
text-it-is-long-ddbb3087 = Er ist lang und wendet träge. Friss, bis du Turbo hast, und schneide ihm dann den Weg ab.
# It will be back, but smaller.
text-it-will-be-e969ebc4 = Er kommt wieder, aber kleiner.
# Last Noodle
text-last-noodle-5142b239 = Die letzte Nudel
# The rim is scalding, and nobody comes back. Head on, the larger snake wins.
text-the-rim-is-7b5db52d = Der Rand ist kochend heiß, und niemand kommt zurück. Kopf an Kopf gewinnt die größere Schlange.
# You have the pot to yourself.
text-you-have-the-f2116929 = Der Topf gehört dir allein.
# Small Fry
text-small-fry-08f842eb = Kleine Fische
# Eat the fish with round numbers, and keep away from the spiky ones.
text-eat-the-fish-1680863b = Friss die Fische mit runden Schildern und meide die mit stachligen.
# The Narrows
text-the-narrows-f113b7ba = Die Enge
# Over, under and over again. Something lives in each gap.
text-over-under-and-40363082 = Drüber, drunter und wieder drüber. In jeder Lücke wohnt etwas.
# Gulf Stream
text-gulf-stream-a17d0bc5 = Golfstrom
# Once round the island. The current is faster than you are, so stay in it.
text-once-round-the-c170fcaa = Einmal um die Insel. Die Strömung ist schneller als du, also bleib darin.
# The Spring
text-the-spring-3e284a47 = Die Quelle
# The water wells up here, and would carry you into the mines. Hold your place.
text-the-water-wells-50e29df1 = Hier quillt das Wasser auf und will dich in die Minen tragen. Halte die Stellung.
# Shark Alley
text-shark-alley-07660d12 = Haigasse
# When a band turns red, get out of it. The rocks will be in your way.
text-when-a-band-bb91a592 = Wird ein Streifen rot, dann raus da. Die Felsen werden dir im Weg sein.
# Bite Back
text-bite-back-b4ae707f = Beiß zurück
# You are big enough at last. Let its jaws go by, and bite its side.
text-you-are-big-4c8fd948 = Endlich bist du groß genug. Lass sein Maul vorbei und beiß ihm in die Seite.
# The reef is quiet again.
text-the-reef-is-6c2a417c = Im Riff ist wieder Ruhe.
# Nibbler
text-nibbler-333229db = Knabberer
