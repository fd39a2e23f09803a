# Hang On
text-hang-on-4c75677c = Accroche-toi
# The floor ends, but the bubbles do not.
text-the-floor-ends-8e245912 = Le sol s’arrête, mais pas les bulles.
# You cannot fall while any part of you is in bubbles, so reach the next ones before your tail leaves.
text-you-cannot-fall-88cce11a = Tu ne tombes pas tant qu’un bout de toi est dans les bulles : atteins les suivantes avant d’en sortir la queue.
# Soft Landing
text-soft-landing-c6378022 = Atterrissage en douceur
# The door is under the ledge. What is next to it?
text-the-door-is-07942ebd = La porte est sous la corniche. Qu’y a-t-il à côté ?
# Climb out along the high bubbles and let go, so that the low ones catch you.
text-climb-out-along-01ad770d = Avance dans les bulles du haut et lâche tout : celles du bas te rattraperont.
# Floating Crate
text-floating-crate-555009d1 = Caisse flottante
# Cats are not the only things that bubbles hold.
text-cats-are-not-5b58b003 = Les bulles ne retiennent pas que les chats.
# Push the crate into the bubbles, and it floats there as a step.
text-push-the-crate-3342e250 = Pousse la caisse dans les bulles : elle y flotte et sert de marche.
# One for Later
text-one-for-later-8b3d60fd = Une pour plus tard
# Bubbles burst once you have left them. Which will you need last?
text-bubbles-burst-once-20da9375 = Les bulles éclatent dès que tu en sors. Desquelles auras-tu besoin en dernier ?
# Fetch the cheese from the far side, and keep the bubbles beside you to land in.
text-fetch-the-cheese-2897639d = Va chercher le fromage par l’autre côté, et garde les bulles voisines pour y atterrir.
# By the Tail
text-by-the-tail-99f4d549 = Par la queue
# When you eat, your tail stays where it is.
text-when-you-eat-a525ddb7 = Quand tu manges, ta queue ne bouge pas.
# Hang by your tail and eat the cheese from the left, so that you grow just enough to reach the high bubbles.
text-hang-by-your-e30bb896 = Suspends-toi par la queue et mange le fromage par la gauche : tu grandiras juste assez pour atteindre les bulles du haut.
# Up and Over
text-up-and-over-b630e11f = Par-dessus
# The crate is more use on the floor than on your back.
text-the-crate-is-2fe65caf = La caisse sert plus par terre que sur ton dos.
# Lift the crate right through the bubbles, hang beside it, and knock it off to make a step.
text-lift-the-crate-2f69cf87 = Soulève la caisse à travers les bulles, suspends-toi à côté et fais-la tomber pour avoir une marche.
# Table Manners
text-table-manners-d8c7e5db = Les bonnes manières
# Cheese is a floor until you eat it.
text-cheese-is-a-f8921487 = Le fromage est un sol tant que tu ne l’as pas mangé.
# Leave the cheese by the door for last, and stand on it to reach the high one.
text-leave-the-cheese-5d9b4c9d = Garde le fromage près de la porte pour la fin, et monte dessus pour atteindre celui du haut.
# Three Wishes
text-three-wishes-7620d191 = Trois vœux
# You must go up, and then a long way down.
text-you-must-go-908979ee = Il faut monter, puis descendre très bas.
# Climb without touching the lowest bubbles, which you need to hang from for the last cheese.
text-climb-without-touching-51feaf43 = Monte sans toucher les bulles du bas : tu dois t’y suspendre pour le dernier fromage.
# Down the Drain
text-down-the-drain-f6063c48 = Dans le siphon
# The hole is too deep to climb out of, for now.
text-the-hole-is-3f901443 = Le trou est trop profond pour en ressortir, pour l’instant.
# Drop in through the soap, and climb out by the bubbles that it leaves.
text-drop-in-through-6eb95b85 = Descends à travers le savon, et remonte par les bulles qu’il laisse.
# Boop
text-boop-e1b2c5e3 = Du bout du nez
# You need not stay in soap to lather it.
text-you-need-not-5e2377e0 = Pas besoin de rester dans le savon pour le faire mousser.
# Touch the soap with your nose and fall back, and the second time it will hold you.
text-touch-the-soap-f3be6cfb = Touche le savon du nez et retombe : la deuxième fois, il te retiendra.
# Lather Ladder
text-lather-ladder-a190586a = L’échelle de mousse
# The lowest soap is not there to take you to the door.
text-the-lowest-soap-149b6f44 = Le savon du bas n’est pas là pour te mener à la porte.
# Lather the low soap, and hang in its bubbles to lather the soap above.
text-lather-the-low-b8ba0c25 = Fais mousser le savon du bas, et suspends-toi dans ses bulles pour faire mousser celui du haut.
# Footstool
text-footstool-10c2d43d = Le tabouret
# What will hold you when the last cheese is gone?
text-what-will-hold-4a5a6935 = Qu’est-ce qui te retiendra quand le dernier fromage aura disparu ?
# Stand on the lower cheese to lather the soap, then hang from the bubbles and eat your stool.
text-stand-on-the-2af0653c = Monte sur le fromage du bas pour faire mousser le savon, puis suspends-toi aux bulles et mange ton tabouret.
# First Things Last
text-first-things-last-7b320487 = Le début à la fin
# The way back from the cheese needs something in the middle.
text-the-way-back-e7731ffe = Pour revenir du fromage, il faut un appui au milieu.
# Lather the soap in front of you at the very start, and do not touch it again until you fall from the cheese.
text-lather-the-soap-f77a1316 = Fais mousser le savon devant toi dès le début, et n’y touche plus avant de retomber du fromage.
# Mind the Edge
text-mind-the-edge-e5baf518 = Attention au bord
# A step is wanted just past the end of the floor.
text-a-step-is-5769a48f = Il faudrait une marche juste après le bout du sol.
# Lather the soap yourself first, and then push the crate off the edge into the bubbles.
text-lather-the-soap-a77af72b = Fais d’abord mousser le savon toi-même, puis pousse la caisse du bord dans les bulles.
# Duckboard
text-duckboard-c7deacea = Le caillebotis
# The plank would make a good bridge, one row lower.
text-the-plank-would-b5db7a01 = La planche ferait un bon pont, une rangée plus bas.
# Lather the soap and climb out through the bubbles, so that the plank drops off your back and becomes the floor.
text-lather-the-soap-4e308267 = Fais mousser le savon et dégage-toi par les bulles : la planche tombe de ton dos et devient le sol.
# Wash and Rinse
text-wash-and-rinse-3fd40bac = Lavage et rinçage
# A crate can lather soap too.
text-a-crate-can-2294e540 = Une caisse aussi peut faire mousser le savon.
# Lift the crate into the soap twice: once to lather it, and once to leave the crate floating as a step.
text-lift-the-crate-307009b7 = Soulève la caisse deux fois dans le savon : une pour le faire mousser, une pour l’y laisser flotter comme une marche.
# Hot Tap
text-hot-tap-f81c1d68 = Eau chaude
# Watch the dotted square as you cross the tap.
text-watch-the-dotted-f4e85b4f = Regarde le carré en pointillé quand tu passes sur le robinet.
# Keep going: while any part of you is on the tap, the steam holds you up.
text-keep-going-while-372ba23b = Continue : tant qu’un bout de toi est sur le robinet, la vapeur te porte.
# Leave It Running
text-leave-it-running-62967fae = Laisse couler
# You cannot be on the tap and at the door at once.
text-you-cannot-be-777d66df = Tu ne peux pas être à la fois sur le robinet et à la porte.
# Push the crate onto the tap, and the steam stays on without you.
text-push-the-crate-0157c54a = Pousse la caisse sur le robinet, et la vapeur reste là sans toi.
# Plumbing
text-plumbing-b8de5845 = Plomberie
# The door is further under the floor than you can curl.
text-the-door-is-2a96907a = La porte est trop loin sous le sol pour que tu t’y enroules.
# Grow first, then curl down through the tap, so that your own body keeps the steam on.
text-grow-first-then-447076b0 = Grandis d’abord, puis descends par le robinet : ton propre corps entretient la vapeur.
# Wrong Side
text-wrong-side-c292e0ca = Du mauvais côté
# The tap is between you and the crate.
text-the-tap-is-3278e8ef = Le robinet est entre toi et la caisse.
# Climb over the crate and push it back onto the tap.
text-climb-over-the-f1ddfdea = Passe par-dessus la caisse et repousse-la sur le robinet.
# Hold My Plank
text-hold-my-plank-5f234a07 = Tiens-moi ça
# Steam holds crates as well as cats, but only while it is on.
text-steam-holds-crates-84bcafb0 = La vapeur porte les caisses comme les chats, mais seulement tant qu’il y en a.
# Push the plank up into the steam and sit on the tap while you slip out from under it, so that it lands as a bridge.
text-push-the-plank-6482fa23 = Pousse la planche dans la vapeur et reste sur le robinet le temps de te dégager : elle retombera comme un pont.
# Self Service
text-self-service-bf2b765f = Libre-service
# That tap is in the air, and nothing is under it.
text-that-tap-is-fc6d4c15 = Ce robinet est en l’air, et il n’y a rien dessous.
# Lift the crate until it covers both the tap and the steam above it, and it will hold itself up.
text-lift-the-crate-432afcab = Soulève la caisse jusqu’à ce qu’elle couvre le robinet et la vapeur au-dessus : elle tiendra toute seule.
# The Back Stairs
text-the-back-stairs-665d3101 = L’escalier de service
# Both lots of bubbles will be gone by the time that you have eaten.
text-both-lots-of-ea7ae130 = Toutes les bulles auront éclaté quand tu auras fini de manger.
# Hang in the low bubbles for the last cheese, then turn back underneath, through the steam and onto the tap.
text-hang-in-the-6463a6f1 = Suspends-toi dans les bulles du bas pour le dernier fromage, puis reviens par-dessous, à travers la vapeur et sur le robinet.
# After You
text-after-you-fb3d3b72 = Après toi
# Only one of you can grow long enough to cross alone.
text-only-one-of-56780d73 = Un seul de vous deux peut grandir assez pour traverser sans aide.
# Soot waits on the tap while Mog crosses by the steam, and leaves last.
text-soot-waits-on-1cc0a2d0 = Suie attend sur le robinet pendant que Mog traverse par la vapeur, et sort en dernier.
# Sauna
text-sauna-a9fa6f3c = Le sauna
# There is no floor here, except while you are on the tap.
text-there-is-no-755b1cc5 = Ici, il n’y a pas de sol, sauf quand tu es sur le robinet.
# Coil round the tap so that the steam holds you, and from there lather the far soap.
text-coil-round-the-f66d8782 = Enroule-toi autour du robinet pour que la vapeur te porte, et de là fais mousser le savon du fond.
# Parting Gift
text-parting-gift-6c106706 = Cadeau d’adieu
# Think of what the first cat out leaves behind.
text-think-of-what-5309f68f = Pense à ce que laisse derrière lui le premier chat qui sort.
# Soot walks over Mog for the cheese, then leaves through the low soap, whose bubbles get Mog to the door.
text-soot-walks-over-f05e84e7 = Suie passe sur Mog pour le fromage, puis sort par le savon du bas, dont les bulles mènent Mog à la porte.
# Leg Up
text-leg-up-91ffc2fe = La courte échelle
# There is one lot of bubbles, and two of you.
text-there-is-one-f527f57e = Il n’y a qu’un tas de bulles, et vous êtes deux.
# One cat lifts the other through the bubbles onto the wall, and takes its place in them before they burst.
text-one-cat-lifts-edd25d93 = Un chat hisse l’autre sur le mur à travers les bulles, et y prend sa place avant qu’elles n’éclatent.
# Going Down
text-going-down-41a2460d = Tout le monde descend
# The crate has to end on the tap, on the lower floor.
text-the-crate-has-cab689c3 = La caisse doit finir sur le robinet, à l’étage du dessous.
# Burst the upper bubbles, so that the lowest catch the crate, and then push it back onto the tap.
text-burst-the-upper-66b7f67a = Fais éclater les bulles du haut pour que celles du bas rattrapent la caisse, puis repousse-la sur le robinet.
# A Puff of Steam
text-a-puff-of-46abb236 = Une bouffée de vapeur
# The tap need only be on for a moment.
text-the-tap-need-4a5c6b24 = Il suffit d’ouvrir le robinet un instant.
# Soot holds the tap until Mog is in the bubbles, and then climbs down over Mog to the last cheese.
text-soot-holds-the-209b68a4 = Suie tient le robinet jusqu’à ce que Mog soit dans les bulles, puis descend par-dessus Mog jusqu’au dernier fromage.
# Piggyback
text-piggyback-b8573f54 = À dos de chat
# The crate must not touch the soap until that has been lathered.
text-the-crate-must-195976c2 = La caisse ne doit pas toucher le savon avant qu’il ait moussé.
# Carry the crate on your back while you lather the soap, and then tip it into the bubbles as a step.
text-carry-the-crate-5b9c0cb5 = Porte la caisse sur ton dos pendant que tu fais mousser le savon, puis fais-la basculer dans les bulles comme une marche.
# The Crane
text-the-crane-454de1c9 = La grue
# Soot cannot get up there alone.
text-soot-cannot-get-57f3cb08 = Suie ne peut pas monter sans aide.
# Mog lathers the soap on the way down, and then hangs in it and lifts Soot like a crane.
text-mog-lathers-the-58be68d0 = Mog fait mousser le savon en descendant, puis s’y suspend et soulève Suie comme une grue.
# Pass the Parcel
text-pass-the-parcel-aab42dfb = Passe à ton voisin
# The crate will only reach the tap from above.
text-the-crate-will-d1b130e8 = La caisse n’atteindra le robinet que par le haut.
# Pass the crate from bubbles to bubbles, and push it off the last so that it drops onto the tap.
text-pass-the-crate-e77728d9 = Fais passer la caisse de bulles en bulles, puis pousse-la hors des dernières pour qu’elle tombe sur le robinet.
# Bath Night
text-bath-night-b30b655c = Soir de bain
# Bubbles
text-bubbles-f781b1d9 = Bulles
# They hold whatever is in them, and burst once it has left.
text-they-hold-whatever-4f4400d9 = Elles retiennent ce qui s’y trouve, et éclatent dès qu’on en sort.
# Soap
text-soap-9794d897 = Savon
# It turns into bubbles once something has passed through.
text-it-turns-into-42267317 = Il se change en bulles dès que quelque chose l’a traversé.
# Tap
text-tap-b81774a4 = Robinet
# It makes steam while something is on it.
text-it-makes-steam-887bee67 = Il fait de la vapeur tant que quelque chose est dessus.
# Steam
text-steam-5c353b05 = Vapeur
# It holds whatever is in it, while the tap is on.
text-it-holds-whatever-9c09abab = Elle porte ce qui s’y trouve, tant que le robinet est ouvert.
# Mrs Pumice
text-mrs-pumice-7b07b550 = Madame Ponce
# Mog
text-mog-b6b04412 = Mog
# Soot
text-soot-0e7a3100 = Suie
# The Laundry
text-the-laundry-5f94601e = La buanderie
# The Soap Store
text-the-soap-store-534926d5 = La savonnerie
# The Boiler Room
text-the-boiler-room-135f1df1 = La chaufferie
# The Roof
text-the-roof-f1d4690b = Les toits
# Mog! It is Saturday, and you know what Saturday is. The water is lovely and warm.
text-mog-it-is-35be648c = Mog ! C’est samedi, et tu sais ce que ça veut dire. L’eau est bien chaude.
# I have lived in this bathhouse for nine years, and I have not been wet once. I do not mean to start tonight.
text-i-have-lived-85f3ded3 = J’habite ces bains depuis neuf ans, et je n’ai jamais été mouillée. Ce n’est pas ce soir que je vais commencer.
# There is a way out over the roof. I shall take the cheese with me.
text-there-is-a-34c7824a = Il y a une sortie par les toits. J’emporte le fromage.
# Paw prints on my clean sheets! You cannot have gone far.
text-paw-prints-on-57ffd7f4 = Des traces de pattes sur mes draps propres ! Tu ne dois pas être bien loin.
# No more bubbles. I suppose that I shall have to make my own. With soap. How humiliating.
text-no-more-bubbles-2df914b2 = Plus de bulles. Il va falloir que je les fasse moi-même. Avec du savon. Quelle humiliation.
# Lavender. I can follow you by the smell, my girl.
text-lavender-i-can-8b4c2e1e = De la lavande. Je te suis à l’odeur, ma fille.
# Steam is only water that has had the sense to leave the bath. It does not count.
text-steam-is-only-be223bb8 = La vapeur, c’est de l’eau qui a eu le bon sens de quitter le bain. Ça ne compte pas.
# Who is there? If it is Saturday, I am not in.
text-who-is-there-2af61d47 = Qui est là ? Si c’est samedi, je n’y suis pas.
# I have hidden behind this boiler for three Saturdays. Take me with you. I can stand on things.
text-i-have-hidden-5fcf1b28 = Ça fait trois samedis que je me cache derrière cette chaudière. Emmène-moi. Je sais monter sur les choses.
# The roof at last. And it is raining.
text-the-roof-at-8bb89e9c = Enfin les toits. Et il pleut.
# We did it! Not one paw in the bath.
text-we-did-it-db2d9447 = On a réussi ! Pas une patte dans le bain.
# Soaped, lathered, steamed and rinsed. I have never seen two cleaner cats. Same time next week?
text-soaped-lathered-steamed-c2f02ac9 = Savonnés, moussés, passés à la vapeur et rincés. Je n’ai jamais vu deux chats aussi propres. Même heure la semaine prochaine ?
# A long cat, and no bath
text-a-long-cat-0895cff8 = Un long chat, et pas de bain
# The Great Escape
text-the-great-escape-2c26b110 = La grande évasion
# Made in the Gullet editor. The French is model-translated.
text-made-in-the-6e61c5bb = Fait avec l’éditeur Gullet. Le français est traduit par un modèle.
# Stay out of the water.
text-stay-out-of-d65c1a6d = Ne tombe pas dans l’eau.
# Both cats must get out.
text-both-cats-must-99495e67 = Les deux chats doivent sortir.
