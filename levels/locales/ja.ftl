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
text-a-reef-to-b50111f9 = サンゴ礁を救おう（3人まで）
# Every model, texture and tune is computed as you play.
text-every-model-texture-1eff9ebe = モデルもテクスチャも音楽も、すべてプレイ中に計算で作られています。
# First Bites
text-first-bites-7dea0d9c = はじまりの味
# The meadow is picked clean, and you know what holds a snake up. Something prickly grows in the woods ahead.
text-the-meadow-is-f419c3d5 = 草原の果物は食べつくし、何がヘビを支えてくれるのかもわかった。この先の森には、チクチクするものが生えている。
# First Bite
text-first-bite-e2f95dda = まずひと口
# The exit stays shut while any fruit is left.
text-the-exit-stays-70a86992 = 果物が残っているあいだは、出口は開かない。
# Eat the apple, then rise by one and go right along the ledge.
text-eat-the-apple-da266cf7 = リンゴを食べたら1マス上がり、段の上を右へ進もう。
# Look Behind You
text-look-behind-you-bac9f428 = うしろを見て
# The fruit is behind you, and a snake cannot back up.
text-the-fruit-is-79a73f07 = 果物はうしろにある。でもヘビはバックできない。
# Go up and over your own tail to turn round, then do the same to come back.
text-go-up-and-af4ed264 = 上へ進み、自分のしっぽを乗りこえて向きを変えよう。戻るときも同じように。
# The Crack
text-the-crack-175bb283 = 割れ目
# Could you get out of the crack again?
text-could-you-get-c19bea62 = その割れ目、入ったあとで出られるかな？
# Eat the far apple first. A snake of four can dip into the crack and keep its tail on the ground.
text-eat-the-far-e46f1a95 = 遠くのリンゴを先に食べよう。長さが4なら、しっぽを地面に残したまま割れ目に頭を入れられる。
# Room for Dessert
text-room-for-dessert-aa050ddc = デザートは別腹
# Each fruit is a little harder to reach than the last.
text-each-fruit-is-4c38e608 = 果物は、ひとつ進むごとに少しずつ届きにくくなる。
# Eat the low one, then the left one. Only then can you climb onto the table and reach the right.
text-eat-the-low-0aa70860 = 低い果物、次に左の果物を食べよう。そこではじめてテーブルに登れて、右の果物に届く。
# Windfall
text-windfall-a0b79337 = 棚からリンゴ
# Fruit holds you up for as long as you leave it.
text-fruit-holds-you-1214286c = 果物は、食べずにおくかぎり足場になる。
# Walk over the row of fruit to the top one. Then go back, and eat your way across.
text-walk-over-the-b9ac1111 = 並んだ果物の上を歩いて、いちばん上の果物へ。それから引き返し、食べながら渡ろう。
# The Well
text-the-well-0065a632 = 井戸
# Whatever goes down the well has to come up again.
text-whatever-goes-down-2d68b2e9 = 井戸に下りたら、また上がってこないといけない。
# Eat only the upper fruit in the well, and climb out on the lower. Come back for it when you are longer.
text-eat-only-the-be0b1591 = 井戸では上の果物だけを食べ、下の果物を足場にして出よう。下のは、もっと長くなってから取りに戻ろう。
# Stilts
text-stilts-b2368b4c = 竹馬
# You land in the shape that you fell in.
text-you-land-in-4a8d1fe8 = 落ちたときの形のまま着地する。
# After the top fruit, keep rising as you slide off your perch. You land upright, with your head beside it.
text-after-the-top-eb7c7692 = いちばん上の果物を食べたら、足場から外れるときも上へ進み続けよう。立った姿勢で着地して、頭が足場の横にくる。
# Trapdoors
text-trapdoors-9958599e = 落とし戸
# What happens when you eat the fruit that you lie on?
text-what-happens-when-3498cbc3 = 自分が乗っている果物を食べたら、どうなるかな？
# Climb to the highest fruit first. Then eat each perch from under yourself, from the side, and drop onto the exit.
text-climb-to-the-648286ad = まずいちばん高い果物まで登ろう。次に、体の下の足場をひとつずつ横から食べて、出口の上に落ちよう。
# High Dive
text-high-dive-305daa1b = 高飛び込み
# Only a head that comes to rest on the exit wins. Which fruit is right above it?
text-only-a-head-6c48454c = 頭が出口の位置で止まらないとクリアにならない。出口の真上にある果物はどれ？
# Save the fruit by the right tower. Eat it last, from the left, and dive with your head down.
text-save-the-fruit-906fef6c = 右の塔のそばの果物は残しておこう。最後にそれを左から食べ、頭を下にして飛び込もう。
# Round the Pillar
text-round-the-pillar-a7364f95 = 柱をぐるり
# The two fruit by the door are easiest, and that is the trap.
text-the-two-fruit-d4c6a629 = 入り口のそばの果物2つがいちばん簡単。それがワナだ。
# Eat one fruit, cross the pillar, and dip down behind it for the far one. Finish with the pair, from below.
text-eat-one-fruit-92f9f209 = 果物をひとつ食べて柱をこえ、その裏に下りて奥の果物を取ろう。並んだ2つは、最後に下から食べよう。
# Beanstalk
text-beanstalk-914b2833 = 豆の木
# The fruit in the middle is a ladder. Eat it and it is gone.
text-the-fruit-in-cba86be1 = 真ん中の果物は、はしご。食べたらなくなってしまう。
# Eat the lowest fruit to grow, climb the next two to the top one, and eat the rungs on your way down.
text-eat-the-lowest-054be0ab = いちばん下の果物を食べて伸び、次の2つを登っていちばん上の果物へ。はしごの段は、下りながら食べよう。
# Thornwood
text-thornwood-ca762021 = いばらの森
# Not a scratch on you. Through the last of the trees comes a cold wind, and the track of another snake.
text-not-a-scratch-57f40c72 = かすり傷ひとつない。森のはずれから冷たい風が吹きこみ、その先には別のヘビの通ったあとが続いている。
# Thorn Bridge
text-thorn-bridge-85cc44d0 = いばらの橋
# Spikes hurt, and they hold nothing up.
text-spikes-hurt-and-43056749 = トゲは痛いうえに、足場にもならない。
# You fall only when no part of you is held up.
text-you-fall-only-ea10f711 = 落ちるのは、体のどこも支えられていないときだけ。
# Go straight across the narrow gap. Eat the fruit from the post, and you are long enough for the wide one.
text-go-straight-across-50da5c21 = せまいすき間はまっすぐ渡ろう。柱の上から果物を食べれば、広いほうも渡れる長さになる。
# Stepping Stone
text-stepping-stone-2ad962f8 = 飛び石
# The pit is not all spikes.
text-the-pit-is-62c6daf7 = 穴の底は、全部がトゲというわけじゃない。
# Carry your length past the spike, drop into the far side of the pit, and stand up straight against the wall.
text-carry-your-length-636b43cb = 全身をトゲの先まで運んで穴の向こう側に落ち、壁ぞいにまっすぐ立とう。
# Over the Wall
text-over-the-wall-940878a5 = 壁をこえて
# You are too short for the wall.
text-you-are-too-5571573a = 壁をこえるには長さが足りない。
# Eat the near fruit to climb it. Take the far fruit from below, turn away from the spike, and climb back over the wall.
text-eat-the-near-c6f6b67d = 近くの果物を食べて壁を登ろう。遠くの果物は下から食べ、トゲと反対側に曲がって、また壁をこえて戻ろう。
# Thorn Valley
text-thorn-valley-25317648 = いばらの谷
# One post in the valley is safe to stand on.
text-one-post-in-d8ae07d8 = 谷には、安全に乗れる柱が1本ある。
# Cross to the low fruit first. Then stand on the post, long enough for the high one.
text-cross-to-the-04b0addc = まず渡って低い果物を食べよう。それから柱の上に立てば、高い果物に届く長さになっている。
# Down the Chimney
text-down-the-chimney-bfbdc8ec = 煙突くだり
# Only one column of the chimney has no spikes.
text-only-one-column-0297889a = 煙突の中で、トゲがないのは縦の1列だけ。
# Get the fruit on the roof. Then hang your whole body down the left side of the chimney before you let go.
text-get-the-fruit-52e5d1ec = 屋根の果物を取ろう。それから煙突の左側に全身をたらしてから落ちよう。
# The Hollow
text-the-hollow-07287b2e = ほら穴
# You will leave the hollow on the side that you did not enter by.
text-you-will-leave-ac4f42dd = ほら穴は、入ったのと反対側から出ることになる。
# Go past it and turn round. Enter from the right and leave to the left, long enough to climb onto its roof.
text-go-past-it-cbfa615f = いったん通りすぎて向きを変えよう。右から入って左へ出れば、屋根に登れる長さになる。
# Eye of the Needle
text-eye-of-the-2a2ed86b = 針の穴
# The fruit outside the thorns can hold you.
text-the-fruit-outside-02068355 = トゲの外側にある果物は、足場になる。
# Go up between the thorns and over the right one. Curl round the last fruit, and eat it from below.
text-go-up-between-20ca2fa7 = トゲの間を上り、右のトゲをこえよう。最後の果物に巻きつくように回って、下から食べよう。
# Corkscrew
text-corkscrew-0766a251 = コルク抜き
# The nearest fruit is your only foothold.
text-the-nearest-fruit-69143957 = いちばん近い果物が、ただひとつの足場。
# Lie on the near fruit, and wind right round the middle thorn. Your head gets back to it as your tail runs out.
text-lie-on-the-6edea845 = 近くの果物に乗り、真ん中のトゲをぐるっと一周しよう。しっぽが離れるちょうどそのとき、頭がその果物に戻ってくる。
# Candelabra
text-candelabra-8c095a7a = 燭台
# One of the fruit is a step.
text-one-of-the-68af8457 = 果物のひとつは踏み台になる。
# Climb on the left fruit to reach the shelf. Eat it on your way down, and leave the right arm for last.
text-climb-on-the-d36508c0 = 左の果物に乗って棚へ上がろう。その果物は下りるときに食べ、右の枝は最後に回そう。
# Over the Hedge
text-over-the-hedge-c9c73a32 = 生け垣ごえ
# You must be wholly past the high thorn before you fall.
text-you-must-be-cd717f46 = 落ちる前に、全身が高いトゲを通りすぎていないといけない。
# Go over the top, on to the wall, and double back to eat your perch. Keep the fruit over the exit for the end.
text-go-over-the-938f233f = 上をこえて壁に乗り、折り返して足場の果物を食べよう。出口の上の果物は最後まで残そう。
# The Old Oak
text-the-old-oak-52e761ba = 樫の古木
# The fruit on the left is the only branch within reach.
text-the-fruit-on-aa3b425e = 届く枝は、左の果物だけ。
# Get the low fruit first. Climb on the left one to the crown, then come down and eat it from below.
text-get-the-low-816cbbc6 = まず低い果物を取ろう。左の果物に乗っててっぺんへ登り、下りてきたら、その果物を下から食べよう。
# Plumb Line
text-plumb-line-3a876bde = まっすぐ下へ
# There is nothing safe to stand on near the exit.
text-there-is-nothing-b2d467fc = 出口の近くには、安全な足場がない。
# Eat the top row, and loop back so that your tail lies over the ledge. Then eat straight down. The tail catches as you drop.
text-eat-the-top-56b4ba44 = 上の列を食べたら、しっぽが段の上方にくるようにぐるっと戻ろう。あとは真下へ食べ進もう。落ちるときにしっぽが引っかかる。
# Two by Two
text-two-by-two-c6cbfd96 = ふたりいっしょ
# Nobody was left out in the cold. Together you slide down to the dunes, where someone has left the crates lying about.
text-nobody-was-left-fd036df6 = 寒さの中に取り残された仲間はいない。みんなで砂丘へすべり下りると、だれかが木箱を散らかしたままにしている。
# A Helping Tail
text-a-helping-tail-afbba05b = しっぽを貸して
# A snake can stand on another, and push it.
text-a-snake-can-04c98d0b = ヘビは、ほかのヘビに乗ったり、押したりできる。
# Push your friend to the edge and climb over it. Whoever is underneath can push the other up.
text-push-your-friend-953c8663 = 仲間を端まで押して、その上を乗りこえよう。下にいるほうは、相手を押し上げられる。
# Over the Thorns
text-over-the-thorns-718c60b1 = トゲをこえて
# The short snake cannot cross the spikes alone.
text-the-short-snake-c00025df = 短いヘビは、ひとりではトゲを渡れない。
# Let the short one ride on the long one, moving in turns. Beyond the spikes it becomes the post.
text-let-the-short-694036ff = 短いヘビを長いヘビに乗せて、交互に動かそう。トゲの向こうでは、短いヘビが柱になる。
# Walk the Plank
text-walk-the-plank-0063bf59 = 渡り板
# The snake by the exit is in just the right place. Leave it there.
text-the-snake-by-294e3c00 = 出口のそばのヘビは、ちょうどいい場所にいる。動かさないでおこう。
# Walk along your friend's back to the fruit, and turn round to drop into the exit. The plank leaves last.
text-walk-along-your-0718a657 = 仲間の背中を歩いて果物まで行き、向きを変えて出口に落ちよう。板の役は最後に出る。
# Fair Shares
text-fair-shares-9c664069 = 山分け
# Two middling snakes reach less than one long one.
text-two-middling-snakes-4c0a43b6 = 中くらいのヘビ2匹より、長いヘビ1匹のほうが遠くまで届く。
# Let one snake eat both fruit, standing on the other. Then it is tall enough to lift its friend to the exit.
text-let-one-snake-428f852a = 1匹がもう1匹に乗って、果物を2つとも食べよう。そうすれば、仲間を出口まで持ち上げられる長さになる。
# The Ford
text-the-ford-3fcda4f3 = 浅瀬
# The rock in the middle has a top and an underside.
text-the-rock-in-55ae3a4b = 真ん中の岩には、上側も下側もある。
# Carry one snake to the top of the rock. The other goes under it, and each then holds the other up.
text-carry-one-snake-0ca82ae0 = 1匹を岩の上へ運ぼう。もう1匹は岩の下をくぐり、そのあとはお互いに支え合おう。
# Snow Plough
text-snow-plough-a7e11a35 = 雪かき
# One of you will never climb the roof, but it can be pushed there.
text-one-of-you-a92ab5d5 = 1匹はどうしても屋根に登れない。でも、押してもらえば行ける。
# Get under your friend and hoist it. Let it hang its head down, and shove it along the roof.
text-get-under-your-27c4c5d1 = 仲間の下に入って持ち上げよう。仲間の頭を下にたらしてから、屋根にそって押していこう。
# The Doorman
text-the-doorman-8b03d7d7 = ドアマン
# The fruit under the exit is a step, and it has to be eaten as well.
text-the-fruit-under-3fdf1de7 = 出口の下の果物は踏み台。でも、それも食べないといけない。
# Let one snake lie on it, with its head on the shut exit. It leaves the moment that the other eats the fruit.
text-let-one-snake-eebfe024 = 1匹をその果物に乗せ、閉じた出口に頭を重ねておこう。もう1匹が果物を食べた瞬間に脱出できる。
# Toboggan
text-toboggan-aa6b5432 = そりすべり
# Only a long snake can reach the post beyond the spikes.
text-only-a-long-5a1576c2 = トゲの向こうの柱に届くのは、長いヘビだけ。
# Feed one snake everything, and shove it off the cliff with its head toward the post. Ride down on its back.
text-feed-one-snake-e6e28110 = 1匹に全部食べさせ、頭を柱に向けたまま崖から押し出そう。その背中に乗って下りよう。
# Ice Fishing
text-ice-fishing-34be9617 = 氷上の穴釣り
# Whoever fetches the low fruit cannot climb back alone.
text-whoever-fetches-the-d632a26b = 低い果物を取りに行ったヘビは、ひとりでは登って戻れない。
# Lift one snake to the high fruit, and let it dive for the low one. From the ledge, push it up into the exit.
text-lift-one-snake-a242fa24 = 1匹を高い果物まで持ち上げ、そのまま低い果物へ飛び込ませよう。段の上から、そのヘビを出口へ押し上げよう。
# The Tall Hat
text-the-tall-hat-31ecee73 = のっぽの帽子
# The upper snake can eat without ever walking.
text-the-upper-snake-a4639f65 = 上のヘビは、歩き回らなくても食べられる。
# Lift your friend to the high fruit. Push it, still bent, to the fruit in the floor, then lift it to the exit.
text-lift-your-friend-06aaa41f = 仲間を高い果物まで持ち上げよう。曲がった形のまま床の果物まで押し、それから出口へ持ち上げよう。
# Three's Company
text-three-s-company-a7df9146 = 三匹寄れば
# The lowest snake of a stack can lift all the others.
text-the-lowest-snake-8e6a777c = 積み重なったヘビは、いちばん下の1匹が全員を持ち上げられる。
# Lay the long snake across the gap first. Stack the short ones on it, and push the whole tower up.
text-lay-the-long-2ea13649 = まず長いヘビをすき間に渡そう。その上に短いヘビたちを積み、塔ごと押し上げよう。
# Heavy Lifting
text-heavy-lifting-a6a10267 = 力仕事
# Every crate is where it should be. As the sun goes down, two lights begin to turn in the dark.
text-every-crate-is-3079c120 = 木箱はすべて、あるべき場所におさまった。日が沈むと、暗やみで2つの光が回りはじめる。
# Step Stool
text-step-stool-112de8f0 = 踏み台
# Crates can be pushed, and they hold a snake up.
text-crates-can-be-76d8ec89 = 木箱は押せるし、足場にもなる。
# The wall is too high, but the crate is not.
text-the-wall-is-e18fdd5a = 壁は高すぎるけれど、木箱なら登れる。
# Push the crate up to the wall, and climb on it.
text-push-the-crate-0a731621 = 木箱を壁ぎわまで押して、その上に登ろう。
# Thorn Raft
text-thorn-raft-791340f9 = トゲのいかだ
# Spikes do not hurt a crate.
text-spikes-do-not-944e9218 = 木箱はトゲに当たっても平気。
# Eat the fruit, then push the crate out onto the spikes, and use it as a raft.
text-eat-the-fruit-98784673 = 果物を食べてから木箱をトゲの上へ押し出し、いかだにしよう。
# Stepping Crates
text-stepping-crates-d5bacae9 = 木箱の飛び石
# A crate can slide across another crate.
text-a-crate-can-55425d94 = 木箱は、別の木箱の上をすべらせられる。
# Push both crates. The first fills the near end of the pit, and the second crosses it to fill the next.
text-push-both-crates-890bb178 = 木箱を2つとも押そう。1つ目が穴の手前を埋め、2つ目がその上を通って次を埋める。
# Top Shelf
text-top-shelf-891ce024 = 棚の上
# The crate on the shelf is needed by the wall.
text-the-crate-on-45c2089b = 棚の上の木箱は、壁ぎわで必要になる。
# Push it off the shelf to the right. Then get down behind it, and push it to the wall.
text-push-it-off-40dd0bb5 = 木箱を棚から右へ落とそう。それから木箱のうしろに下りて、壁まで押そう。
# Trestle
text-trestle-832c38af = 仮の橋
# The fruit is a piece of road, for a while.
text-the-fruit-is-5fedeb1d = 果物は、しばらくのあいだ道の一部になる。
# Push the crate across the fruit so that it drops beyond. Then eat the fruit, and you are low enough to push again.
text-push-the-crate-4b122405 = 木箱を押して果物の上を渡らせ、向こう側に落とそう。それから果物を食べれば、また押せる高さまで下がれる。
# Heave-ho
text-heave-ho-bfaae307 = よいしょ
# A crate can be pushed upward too.
text-a-crate-can-4b343513 = 木箱は上にも押せる。
# Lift the crate on your head, and let it settle on your back, level with the step. Then push it under the exit.
text-lift-the-crate-9e971dcd = 木箱を頭で持ち上げ、段と同じ高さになるよう背中に乗せよう。それから出口の下まで押そう。
# Dumbbell
text-dumbbell-7342ebc0 = ダンベル
# Where does the dumbbell have to rest, for you to reach the exit?
text-where-does-the-b64e8594 = 出口に届くには、ダンベルをどこに置けばいいかな？
# Push it into its slots, go round, and lift it out from below. Then it can be pushed onto the far posts.
text-push-it-into-0c719d5a = ダンベルをみぞに押しこみ、回りこんで下から持ち上げよう。そうすれば、奥の柱の上へ押せる。
# Under the Eaves
text-under-the-eaves-583363bf = 軒下
# You cannot climb the post while it is under the roof, or right beside it.
text-you-cannot-climb-51f0ac45 = 柱が屋根の下や屋根のすぐ横にあるうちは、柱に登れない。
# Push it well clear of the house, climb it, and push it back from the other side.
text-push-it-well-289b60a0 = 柱を家から十分に離れるまで押し、乗りこえて、反対側から押し戻そう。
# Good Catch
text-good-catch-af204670 = ナイスキャッチ
# What is holding the crate up?
text-what-is-holding-7c0af59c = 木箱を支えているのは何かな？
# Eat the fruit under the crate, and let it ride down on you. Then knock it off to the left, under the exit.
text-eat-the-fruit-09cfaa00 = 木箱の下の果物を食べ、木箱を体に乗せたまま下ろそう。それから左へ、出口の下に落とそう。
# The Lintel
text-the-lintel-db4fd7bd = 鴨居
# The beam will block the door if it ever reaches the floor.
text-the-beam-will-46a9d531 = 横木が床まで落ちると、戸口がふさがってしまう。
# Hoist the beam to the ceiling as you eat. Go back underneath it, so that it rides on your back.
text-hoist-the-beam-402e2ddd = 食べながら、横木を天井まで持ち上げよう。その下を通って戻れば、横木は背中に乗る。
# The Pier
text-the-pier-bf65e1c5 = 桟橋
# The crate is needed on the lower island, and its foot is all that it needs to stand on.
text-the-crate-is-24f07d41 = 木箱は下の島で必要になる。木箱は、脚さえ乗っていれば落ちない。
# Push it off the roof and drop down behind it. Slide it out until only its foot is held, and walk off its end.
text-push-it-off-8791bbad = 木箱を屋根から落とし、そのうしろに下りよう。脚だけが乗る位置まで押し出し、その先端から踏み出そう。
# The Anvil
text-the-anvil-0ab6c118 = 金床
# The block has to move, and there is a slot behind its foot.
text-the-block-has-b42d83fb = ブロックを動かさないといけない。脚のうしろに、みぞがある。
# Use the low fruit to reach the high one. Then eat it, go down the slot, and push the block by its foot.
text-use-the-low-3e8caf40 = 低い果物を足場にして高い果物を取ろう。それから低い果物を食べてみぞに下り、ブロックの脚を押そう。
# Doors in the Dark
text-doors-in-the-a7459c1e = 暗やみの扉
# You have been in two places at once, and come out whole. Only the mountain is left, and it is smoking.
text-you-have-been-2bcb5e2d = 同時に2つの場所にいたのに、体はちゃんとつながっている。残るはあの山だけ。山は煙を上げている。
# Side Door
text-side-door-8fe02f99 = 勝手口
# A portal moves a whole snake to the other one.
text-a-portal-moves-dfd7c26a = ポータルは、ヘビをまるごともう片方へ運ぶ。
# There is no way across but the portal.
text-there-is-no-e3710897 = 向こうへ渡る道は、ポータルしかない。
# Walk into the portal. You come out of the other one in the same shape.
text-walk-into-the-b68e1d47 = ポータルに入ろう。同じ形のまま、もう片方から出てくる。
# Leap of Faith
text-leap-of-faith-80446d4f = 信じて飛べ
# The way up is down.
text-the-way-up-33bf2d00 = 上への道は、下にある。
# Walk off the end, into the portal. Cross both fruit to the ledge before you turn to eat them.
text-walk-off-the-de9026ae = 端から踏み出してポータルに落ちよう。果物を2つとも渡って段まで行ってから、振り返って食べよう。
# No Room
text-no-room-42d26268 = 満室
# A portal does nothing if you would not fit at the other end.
text-a-portal-does-b55cbf82 = 向こう側に体が収まらないと、ポータルは働かない。
# Come in with your tail in the air. The stone at the far end is then in its way, and you walk straight through.
text-come-in-with-a5ec7899 = しっぽを上げたまま入ろう。向こう側の石がしっぽのじゃまになるので、そのまま通りぬけられる。
# The Vault
text-the-vault-ec484896 = 金庫室
# You need the fruit outside to reach the portal.
text-you-need-the-314c9273 = ポータルに届くには、外の果物が必要。
# Stand on it, and fetch the fruit in the vault. Come back to eat it, and then you can reach the portal alone.
text-stand-on-it-df18fb60 = 外の果物に乗って、金庫室の果物を取りに行こう。戻って外の果物を食べれば、自力でポータルに届く。
# Return Ticket
text-return-ticket-7d8fd97d = 往復きっぷ
# A portal that you come out of does not send you back.
text-a-portal-that-02d51543 = 出てきたばかりのポータルに、送り返されることはない。
# Go up for the fruit, and come round to the roof again. Enter the upper portal heading left, and keep going.
text-go-up-for-79796306 = 上へ行って果物を取り、ぐるっと回ってまた屋根へ。上のポータルに左向きで入り、そのまま進もう。
# By the Neck
text-by-the-neck-c5d2b747 = 首根っこ
# Any part of a snake can set a portal off, even in a fall.
text-any-part-of-5e6dbaff = ポータルは、体のどこがふれても作動する。落ちている最中でも。
# Hang over the left portal with your head raised. Fall so that your neck enters it, and your head comes out on the exit.
text-hang-over-the-6ac33459 = 頭を上げたまま、左のポータルの上に身を乗り出そう。首がポータルに入るように落ちれば、頭が出口の位置に出る。
# The Cork
text-the-cork-98ac4950 = コルク栓
# Why does the upper portal not work yet?
text-why-does-the-0b21204f = 上のポータルがまだ働かないのは、なぜだろう？
# The fruit below is in the way, so you can dive through the portal to eat it. The lower one then lifts you out.
text-the-fruit-below-77ffd170 = 下の果物がじゃまをしているので、ポータルを素通りして飛び込み、それを食べられる。そのあとは下のポータルが引き上げてくれる。
# The Birdcage
text-the-birdcage-33acbd5a = 鳥かご
# The cage is only four cells wide and two high.
text-the-cage-is-234a69ef = かごの広さは、横4マス、縦2マスしかない。
# Eat all three fruit, then fold yourself in two, and enter the portal from the right.
text-eat-all-three-81528b00 = 果物を3つとも食べてから体を2つに折り、右からポータルに入ろう。
# Crosswind
text-crosswind-a116ef1f = 横風
# The portals are not quite one above the other.
text-the-portals-are-15637e39 = 2つのポータルは、真上と真下から少しずれている。
# Get on top of both fruit. Eat the left one, and then the right, head first: each trip through the portals takes you nearer the exit.
text-get-on-top-183b6feb = 2つの果物の上に乗ろう。左、次に右の順で、頭から飛び込んで食べよう。ポータルを通るたびに出口へ近づく。
# Two Rooms
text-two-rooms-6e3267e8 = ふたつの部屋
# The fruit beside you will be more use later.
text-the-fruit-beside-a3fbbebb = すぐそばの果物は、あとのほうが役に立つ。
# Clear the left room first. Come back head down, eat the last fruit from the side, and rise to the exit.
text-clear-the-left-e52cbfcf = まず左の部屋を片づけよう。頭を下にして戻り、最後の果物を横から食べて、出口へ上がろう。
# Rabbit Hole
text-rabbit-hole-33cc90f5 = ウサギの穴
# Nothing can climb out of that hole. But your tail falls too.
text-nothing-can-climb-7b915a1e = あの穴からは登って出られない。でも、しっぽもいっしょに落ちる。
# Dive for the fruit in the hole with your tail over the portal. You come out hanging on the middle fruit.
text-dive-for-the-8e7f164b = しっぽをポータルの上方に置いたまま、穴の果物へ飛び込もう。真ん中の果物に引っかかった形で出てくる。
# Fire Mountain
text-fire-mountain-b5604ccb = 火の山
# From the first apple to the top of the mountain, everything has been eaten. The snakes are going to lie down for a while.
text-from-the-first-ee759f0c = 最初のリンゴから山のてっぺんまで、全部食べつくした。ヘビたちは、しばらく横になるそうだ。
# Special Delivery
text-special-delivery-766f92a8 = 速達
# Crates go through portals too.
text-crates-go-through-76b7e948 = 木箱もポータルを通る。
# Crates can use portals.
text-crates-can-use-11897a2e = 木箱もポータルを使える。
# Post the crate through, follow it, and push it to the wall as a step.
text-post-the-crate-5264ea42 = 木箱をポータルで送ってあとを追い、壁まで押して踏み台にしよう。
# Return to Sender
text-return-to-sender-813af87e = 差出人へ返送
# The crate is on the wrong side of the portal for you.
text-the-crate-is-56e99730 = 木箱は、ポータルの都合の悪い側にある。
# Go through, and get round behind the crate. Push it back through, follow it, and slide it toward the exit.
text-go-through-and-723ccb59 = ポータルを通り、木箱のうしろに回りこもう。木箱をポータルで送り返してあとを追い、出口のほうへ押そう。
# Living Bridge
text-living-bridge-f8f9ee43 = 生きた橋
# The crate must not fall into the hole. Something else can.
text-the-crate-must-31d9e638 = 木箱を穴に落としてはいけない。ほかのものなら落ちてもいい。
# Push your friend into the hole, and slide the crate across its back. Then climb the crate together.
text-push-your-friend-72bebba0 = 仲間を穴に落とし、その背中の上を通して木箱を押そう。それから、いっしょに木箱に登ろう。
# Relay
text-relay-9cfbcdbd = リレー
# A snake can be pushed into a portal.
text-a-snake-can-dc3c86aa = ヘビを押して、ポータルに入れることもできる。
# Both must visit the far island. To come home, lift one into the high portal, and use it as a step.
text-both-must-visit-895ba3bb = 2匹とも向こうの島へ行く必要がある。帰りは1匹を高いポータルへ持ち上げ、そのヘビを踏み台にしよう。
# Soft Landing
text-soft-landing-c6378022 = 軟着陸
# Whoever goes through first lands on the fruit.
text-whoever-goes-through-6fff5e90 = 先に通ったほうが、果物の上に着地する。
# Push your friend through, and follow so that you land on top. From there you can reach the high fruit.
text-push-your-friend-97437242 = 仲間をポータルに押しこみ、その上に着地するようにあとを追おう。そこからなら高い果物に届く。
# Gatepost
text-gatepost-d11457b7 = 門柱
# The post belongs in the hole, and one of you is lying there.
text-the-post-belongs-5d065dfd = 柱は穴に入れるもの。でも、そこには1匹が寝ている。
# Pull out of the hole and lift the post, so that your friend can push it in. It is then your step to the exit.
text-pull-out-of-012ad1d4 = 穴から出て柱を持ち上げ、仲間が穴へ押しこめるようにしよう。その柱が出口への踏み台になる。
# Airmail
text-airmail-a39b3fda = 航空便
# The high portal is not for you.
text-the-high-portal-c8e2dd3d = 高いポータルは、ヘビ用じゃない。
# Get under the crate by way of the low fruit, and push it straight up into the portal. It lands under the exit.
text-get-under-the-f312171d = 低い果物を経由して木箱の下に入り、真上のポータルへ押し上げよう。木箱は出口の下に落ちる。
# Doorstop
text-doorstop-57a9e8f8 = ドア止め
# The exit lies behind a portal, and that works only while there is room at its other end.
text-the-exit-lies-a3860bb6 = 出口はポータルの奥にある。そのポータルは、向こう側に空きがあるときしか働かない。
# Park one snake where the other would come out. When the first has left, the second can take the portal itself.
text-park-one-snake-6be77678 = 1匹を、もう1匹が出てくるはずの場所で待たせよう。先の1匹が脱出したら、残った1匹は自分でポータルを使える。
# The Feast
text-the-feast-d5bf4d71 = ごちそう
# Each of you starts on the side where the other is needed.
text-each-of-you-9fa87f6f = 2匹とも、相手がいるべき側からスタートする。
# Bring one through, and let it lift the other into the portal to fetch the fruit. Then climb the crate together.
text-bring-one-through-1f915aea = 1匹をポータルで連れてきて、そのヘビでもう1匹をポータルへ持ち上げ、果物を取りに行かせよう。それから、いっしょに木箱に登ろう。
# Parting Gift
text-parting-gift-6c106706 = 置きみやげ
# The last to leave needs a step, and the first to leave can let one fall.
text-the-last-to-33e0611e = 最後に出るヘビには踏み台が必要。先に出るヘビなら、それを落としていける。
# Load the crate onto the short snake, and lift both. When it leaves, the crate drops where the other needs it.
text-load-the-crate-c74addcc = 短いヘビに木箱を乗せ、まとめて持ち上げよう。短いヘビが脱出すると、もう1匹に必要な場所へ木箱が落ちる。
# Picnic
text-picnic-2230e2a3 = ピクニック
# Food Court
text-food-court-e6274f15 = フードコート
# Hot Pot
text-hot-pot-66fb5c23 = 火鍋
# Sunlit Lagoon
text-sunlit-lagoon-a81ecf6a = 陽だまりの入り江
# Open, bright water with few mines.
text-open-bright-water-3f16b9ee = 広くて明るい海。機雷は少なめ。
# Nipper
text-nipper-89fd98bd = かじりっ子
# Hunter
text-hunter-4d7b8953 = ハンター
# Prowler
text-prowler-f2955f0c = さすらい魚
# Giant
text-giant-8fdc99d6 = 巨大魚
# Kelp Forest
text-kelp-forest-6ea9cdee = コンブの森
# Long and shallow, with big schools and ambushers.
text-long-and-shallow-37f0cee7 = 長くて浅い海。大きな群れと待ちぶせる敵がいる。
# Darter
text-darter-b516904d = すばしっこ
# Raider
text-raider-fba70225 = 海賊魚
# Stalker
text-stalker-2843def6 = 追跡者
# Mine Trench
text-mine-trench-cfbbce90 = 機雷の海溝
# Deep and mined, with richer gems and more shark.
text-deep-and-mined-1766cafd = 深くて機雷だらけ。ジェムは豊富で、サメもよく出る。
# Lurker
text-lurker-db5fc72f = ひそみ魚
# Biter
text-biter-57460bc3 = かみつき魚
# Brute
text-brute-019617bd = 暴れん坊
# Lunch Rush
text-lunch-rush-f324e1cd = ランチラッシュ
# The plates at the edge are worth the trip.
text-the-plates-at-d1cd5017 = はしのお皿まで行く価値があるよ。
# Skewers
text-skewers-d04181ec = くしざし
# Every red post is sharp. What you eat on the way pays for your boost.
text-every-red-post-ce642f1a = 赤いくいはどれも危険。道中で食べたぶんだけ加速できる。
# Food Fight
text-food-fight-a423127c = フードファイト
# You are with the blue team, and pass through its snakes. Everything that they eat counts.
text-you-are-with-e55f86a6 = きみは青チーム。仲間はすりぬけられて、仲間が食べたぶんも得点になる。
# Head of the Table
text-head-of-the-c038eaa4 = 特等席
# Stay on the big plate. Everyone else wants what is on it.
text-stay-on-the-4f196daa = 大皿の上にとどまろう。みんながそこをねらっている。
# The Big Cheese
text-the-big-cheese-a93d25b7 = チーズ親分
# Big Cheese
text-big-cheese-c736ed7c = チーズ親分
# It is long, and slow to turn. Eat until you can boost, and then cut across its nose.
text-it-is-long-ddbb3087 = 長くて曲がるのがおそい。加速できるまで食べて、鼻先を横切ろう。
# It will be back, but smaller.
text-it-will-be-e969ebc4 = また来るだろう。小さくなって。
# Last Noodle
text-last-noodle-5142b239 = 最後の一本
# The rim is scalding, and nobody comes back. Head on, the larger snake wins.
text-the-rim-is-7b5db52d = ふちは熱く、だれも復活しない。正面衝突は大きいほうが勝つ。
# You have the pot to yourself.
text-you-have-the-f2116929 = なべをひとりじめ。
# Small Fry
text-small-fry-08f842eb = ちびっこ魚
# Eat the fish with round numbers, and keep away from the spiky ones.
text-eat-the-fish-1680863b = 丸い数字の魚を食べて、トゲトゲの数字からはにげよう。
# The Narrows
text-the-narrows-f113b7ba = せまい海峡
# Over, under and over again. Something lives in each gap.
text-over-under-and-40363082 = 上、下、また上。どのすきまにも何かがすんでいる。
# Gulf Stream
text-gulf-stream-a17d0bc5 = ぐるり海流
# Once round the island. The current is faster than you are, so stay in it.
text-once-round-the-c170fcaa = 島をひとまわり。海流はきみより速いから、流れに乗ろう。
# The Spring
text-the-spring-3e284a47 = わき水
# The water wells up here, and would carry you into the mines. Hold your place.
text-the-water-wells-50e29df1 = わき上がる水が機雷へ運ぼうとする。その場でふんばろう。
# Shark Alley
text-shark-alley-07660d12 = サメ通り
# When a band turns red, get out of it. The rocks will be in your way.
text-when-a-band-bb91a592 = 帯が赤くなったら外へ出よう。岩がじゃまをする。
# Bite Back
text-bite-back-b4ae707f = かみ返せ
# You are big enough at last. Let its jaws go by, and bite its side.
text-you-are-big-4c8fd948 = ついに大きくなった。あごをやりすごして、横腹にかみつこう。
# The reef is quiet again.
text-the-reef-is-6c2a417c = サンゴ礁に静けさがもどった。
# Nibbler
text-nibbler-333229db = かじり屋
