### Every word that a player sees. docs/languages.md says how to translate or override them.

## The page, before the program runs. These take no values.

page-loading = Loading…
page-needs-webgl = This needs WebGL2, which this browser lacks or has turned off. Try a newer browser, or turn on its graphics acceleration.
page-cannot-start = This page could not start:
page-no-scripts = This page could not start: its scripts did not load. The connection may be down, or the site may lack some of its files.
page-from-a-file = This page cannot run from a file. Put its folder on a web server, and open it from there.
page-crashed = This page has stopped on a fault of its own. Reload it to go on.
page-lost-graphics = The browser has taken the graphics away from this page. Reload it to go on.
page-copy-this = Copy this:

## Words that many screens use

ok = OK
back = Back
close = Close
menu = Menu
play = Play
start = Start
resume = Resume
restart = Restart
share = Share
skip = Skip
done = Done
pause = Pause
paused = Paused
off = Off
on = On
name = Name
time = Time
shop = Shop
main-menu = Main menu
full-game = Full game
by-author = by { $author }
of-total = { $number } of { $total }
either = { $first } or { $second }
both = { $first } and { $second }
list = { $first }, { $second }
# Two sentences on one line.
sentences = { $first } { $second }
percent = { $number }%
tap-to-carry-on = Click or tap to carry on
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
gems = { $count ->
    [one] { $count } gem
   *[other] { $count } gems
}

## The title, the credits and the story

settings = Settings
credits = Credits
progress = Progress
quit = Quit
story = Story
story-next = Next
story-of-chapter = Story of chapter { $number }
made-with = Made with Gullet
licence = Licence: { $licence }
from-game = from { $game }
puzzles-title = Puzzles
puzzles-about = A gravity puzzle
arenas-title = Arena
arenas-about = An arena: eat, grow and outwit
arenas-best = { $count ->
    [one] best { $count } point
   *[other] best { $count } points
}
reefs-title = Reef
reefs-about = Eat and grow, for up to 3
dive = Dive

## Settings

music = Music
effects = Effects
shadows = Shadows
shadows-simple = Simple
shadows-soft = Soft
resolution = Resolution
reduced-motion = Reduced motion
ui-scale = UI scale
scale-small = Small
scale-normal = Normal
scale-large = Large
full-screen = Full screen
controls = Controls
change-keys-and-buttons = Change keys and buttons
change-keys = Change keys
steering = Steering
steering-gentle = Gentle
steering-medium = Medium
steering-keen = Keen
game-speed = Game speed
speed-half = Half
speed-slower = Slower
speed-full = Full
game-speed-remark = Game speed is for an arena or a reef that you play offline. Puzzles have no clock.
vibration = Vibration
language = Language
language-automatic = Automatic
save-or-restore = Save or restore

## Keys and buttons

keys-and-buttons = Keys and buttons
keys = Keys
keys-game = Game
keys-player = Player
keys-first = First
keys-second = Second
keys-third = Third
keys-slot-key = Key
keys-slot-other-key = Other key
keys-slot-button = Button
keys-slot = { $slot } for { $control }: { $bound }
keys-none = none
keys-press = Press…
keys-no-key = No key
keys-no-button = No button
keys-reset = Reset this game's keys
keys-fixed = Esc, M, Start and Select open a menu, and the left stick always steers.
keys-refused-menu = That opens the menu, so nothing has changed.
keys-refused-shortcut = That key makes shortcuts of all others, so nothing has changed.
keys-refused-stick = The stick always steers, so nothing has changed.
keys-refused-needs-button = This place is for a gamepad's button, so nothing has changed.
keys-refused-needs-key = This place is for a key, so nothing has changed.
keys-of-player = player { $number }'s { $control }
keys-swapped = { $key } was { $control }, which is now { $other }.
keys-taken = { $key } was { $control }, which has nothing in its place.
keys-unbound = what you bind to { $control }
keys-arrows = the arrows
keys-yours = your keys
# A gamepad's button in the middle of a sentence. It is given in lower case, and as it is named below.
keys-the-button = { $name ->
   *[other] the { $lower }
}
up = Up
down = Down
left = Left
right = Right
boost = Boost
dash = Dash
accept = Accept
next-snake = Next snake
undo = Undo
redo = Redo
hint = Hint
history = History
set-checkpoint = Set checkpoint
go-to-checkpoint = Go to checkpoint
camera = Camera
zoom-in = Zoom in
zoom-out = Zoom out
key-light = Key light
previous-level = Previous level
next-level = Next level
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow
key-page-up = Page up
key-page-down = Page down
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
pad-south = Bottom button
pad-east = Right button
pad-west = Left button
pad-north = Top button
pad-left-bumper = Left bumper
pad-right-bumper = Right bumper
pad-left-trigger = Left trigger
pad-right-trigger = Right trigger
pad-up = D-pad up
pad-down = D-pad down
pad-left = D-pad left
pad-right = D-pad right
pad-start = Start
pad-select = Select
pad-stick = Stick

## Saved progress

your-progress = Your progress
progress-may-be-lost = Your progress may be gone the next time that you come here.
progress-keep-a-copy = Keep a copy in a file, or take it to another device.
progress-save = Save to a file
progress-restore = Restore
progress-remark = Restoring adds to what you have won here. You can also drop the file on the game.
progress-file-kind = Saved progress
progress-saved = Your progress is in { $place }.
progress-not-saved = Your progress could not be saved as a file: { $why }.
progress-restored = Your progress is restored.
progress-not-restored = { $file } cannot be restored: { $why }.
progress-newer = { $file } is from a newer Gullet than this one.
among-downloads = { $file }, among your downloads
file-unreadable = { $file } cannot be read: { $why }.
save-no-folder = There is no data folder. Progress will not be saved.
save-not-written = Progress could not be saved in { $folder }: { $why }. It will be tried again.
save-unreadable = { $file } cannot be read: { $why }. Progress is not saved until it can be.
save-newer = { $file } is from a newer Gullet. Progress will not be saved.
save-set-aside = A damaged save was set aside as { $file } ({ $why }). { $outcome }
save-backup-in-use = The last good one is in use.
save-starts-afresh = Progress starts afresh.
save-empty = it is empty
save-garbled = it is cut short or garbled on line { $line }
save-bad-part = its part "{ $part }" makes no sense
save-no-progress = it holds no progress

## Links, and levels that cannot be played

edit-this-level = Edit this level
link-copied-level = Copied a link to this level.
link-copied-replay = Copied a link to a replay.
link-leads-to = It leads to { $site }
link-is-local = It leads to { $site }, which opens only on this computer.
link-has-no-site = It has no site, so it opens when it is pasted into a Gullet game or the editor.
link-not-made = There is no link, because { $why }.
link-not-sent = It cannot be sent to the editor, because { $why }.
link-not-opened = This level cannot be opened: { $why }.
link-damaged = the link is damaged: part of it may have been cut off when it was copied
link-too-large = the level is too large for a link
link-newer = the link is from a newer Gullet than this one
link-unreadable = the level's text cannot be read
clipboard-refused = Nothing was copied, because the browser keeps its clipboard from this page.
pack-is-no-level = This is a pack's file, which holds no level.
problems-heading = This level has problems
problems-mend = Mend the file and save it, and it will load here by itself.
problems-damaged = This level is damaged, and cannot be played. Ask its maker for a new copy.
problems-tell-them = You can tell them this:
problems-line = Line { $line }: { $cause }
problems-garbled = the file is cut short or garbled

## The map and the endings

map = Map
map-locked-notice = Solve or skip the levels before this one to open it.
map-has-problems = Has problems
map-helped = Helped
map-best-and-par = { $best } / par { $par }
map-best = Best { $best }
map-changed = Changed since
map-locked = Locked
map-par = Par { $par }
map-watch-level = Watch your best of level { $number }
map-watch = Watch your best
map-watch-key = { $key }: watch
star-level = Star level
solved-of = { $solved } of { $total } solved
ending-of-chapter = The end of chapter { $number }
ending-thanks = Thank you for playing!
ending-the-end = The End
ending-tally = { $solved }, with { $stars }
go-on = Go on
finish = Finish
continue = Continue

## In a puzzle

level = Level
par = par { $par }
at-checkpoint = checkpoint
exit-open = The exit is open
exit-needs = Exit needs: { $things }
to-full-game = To the full game
to-map = To the map
replay = Replay
moves-so-far = Moves so far
checkpoint-about = A checkpoint keeps a position to come back to.
checkpoint-to = To { $move }
remove-checkpoint = Remove checkpoint
step-back = Step back
step-forward = Step forward
play-replay = Play
let-me-try = Let me try
won-helped = Solved, with help
won = Solved!
won-perfectly = Perfect!
won-in-par = { $moves }, which is par
won-over-par = { $moves }, and par is { $par }
hint-written = Hint { $number } of { $total }: { $text }
hint-costs-star = Another hint now is the solver's, and costs the star.
hint-thinking = Thinking…
hint-too-large = This position is too large to work out a hint for.
hint-failed = There is no hint, because the solver failed: { $why }
hint-range = That wins in { $moves }. No way has fewer than { $least }.
hint-move = Try going { $way }.
hint-move-snake = Try going { $way } with snake { $snake }.
hint-no-way = No way to win from here
hint-undos = { $count ->
    [one] { $count } undo will get you back on track
   *[other] { $count } undos will get you back on track
}
hint-go-back = Go back
hint-won = This level is won.
hint-hopeless = This level cannot be won.
way-up = up
way-down = down
way-left = left
way-right = right
death-ouch = Ouch!
death-spikes = Spikes are sharp
death-tile = To fall on { $tile } is deadly
death-glub = Glub!
death-water = These snakes cannot swim
death-dizzy = Dizzy!
death-endless = That fall would never end
death-whoops = Whoops!
death-void = It is a long way down
jump-blocked = The portal's other end is blocked by { $obstacle }.

## The controls of a puzzle

help-move = Move
help-walk = Walk to a cell
help-undo = Undo; hold to rewind
help-swipe = Swipe, or the arrows
help-pad = D-pad, left stick
help-click = Click it
help-tap = Tap it
help-tap-or-swap = Tap it, or the two arrows
help-back-arrow = Back arrow
help-forward-arrow = Forward arrow
help-round-arrow = Round arrow
help-bulb = Light bulb
help-flag = Flag
help-cube = Cube
help-pinch = Pinch; two fingers pan
help-menu-keys = Esc; M for the title
help-bars = Three bars
help-orbit-mouse = Dragging now turns the camera. Scroll to zoom.
help-orbit-touch = Swipes now turn the camera. Move with the arrow buttons.
lesson-choose-keys = { $next }, { $confirm } or a click chooses a snake. All must get out.
lesson-choose-touch = Tap a snake to choose it. All must get out.
lesson-choose-pad = Choose a snake with { $confirm }. All must get out.
lesson-move-keys = Move with { $keys }.
lesson-move-touch = Swipe, or tap the arrows, to move.
lesson-move-pad = Move with the D-pad or the stick.
lesson-back-arrow = the back arrow
lesson-bulb = the light bulb
lesson-eat = Eat the fruit!
lesson-exit = Get to the exit!
lesson-undo-and-hint = { $undo } undoes a move, and { $hint } gives a hint.
lesson-undo = { $undo } undoes a slip.
lesson-eat-all = Eat all the fruit to open the exit.
lesson-exit-shut = The exit is still shut.
lesson-exit-open = The exit is open! Make your way to it.

## Tiles: their names, their names in a sentence, and what they do

tile-wall = Wall
tile-air = Air
tile-fruit = Fruit
tile-spikes = Spikes
tile-portal = Portal
tile-water = Water
tile-exit = Exit
tile-bricks = Bricks
tile-platform = Platform
tile-bridge = Bridge
tile-dirt = Dirt
tile-cloud = Cloud
tile-rubble = Rubble
tile-gate = Gate
tile-door = Door
tile-plate = Plate
tile-goal = Goal
tile-key = Key
tile-vine = Vine
tile-net = Net
tile-mushroom = Mushroom
tile-fire = Fire
tile-ring = Ring
noun-wall = a wall
noun-air = air
noun-fruit = fruit
noun-spikes = spikes
noun-portal = a portal
noun-water = water
noun-exit = an exit
noun-snake = a snake
noun-block = a block
noun-edge = the edge of the level
# A tile that a designer has named.
noun-defined = the { $name }
rule-line = { $name }: { $rules }
rule-nothing = It does nothing.
rule-portal = What enters one comes out of the other.
rule-holds = Whatever is in it cannot fall.
rule-kills-all = Whatever falls on it is lost.
rule-kills-snakes = A snake that falls on it dies.
rule-kills-blocks = A block that falls on it is lost.
rule-grows = A snake that eats it gets longer.
rule-shrinks = A snake that eats it gets shorter.
rule-vanishes = It vanishes { $when }.
rule-becomes = It becomes { $tile } { $when }.
rule-when-entered = when something enters it
rule-when-left = when something has passed through
rule-when-stepped-off = when something steps off it
rule-air-while = It gives way while { $condition }.
rule-air-unless = It is only there while { $condition }.
rule-exit-needs = The exit is shut until { $condition }.
rule-if-gone = every { $name } is gone
rule-if-snake = a snake is on every { $name }
rule-if-block = a block is on every { $name }
rule-if-body = something is on every { $name }
rule-works = It works { $tiles }.
rule-stops = It stops { $what }.
rule-stops-going = It stops { $what } going { $ways }.
rule-stops-not-snakes = It stops { $what }, and lets snakes through.
rule-stops-not-blocks = It stops { $what }, and lets blocks through.
rule-stops-not-steps = It stops { $what }, but a snake can move in.
rule-everything = everything
rule-things = things
rule-snakes = snakes
rule-blocks = blocks
rule-steps = a snake's step
rule-steps-and-falling = a snake's step, and { $things } that fall
rule-not-falling = { $things } that are not falling
rule-falling-or-pushed = { $things } that fall or are pushed
rule-pushed = { $things } that are pushed
rule-falling = { $things } that fall
rule-jumping = { $things } that come out of a portal

## The daily puzzle

daily = Daily puzzle
daily-today = Today's puzzle
daily-mon = Monday's puzzle
daily-tue = Tuesday's puzzle
daily-wed = Wednesday's puzzle
daily-thu = Thursday's puzzle
daily-fri = Friday's puzzle
daily-sat = Saturday's puzzle
daily-sun = Sunday's puzzle
daily-earlier = { $title }, not today's
daily-streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
daily-solved = You have solved today's puzzle. { $streak }.
daily-for-everyone = Everyone has this puzzle today. { $streak }.
daily-copied = Copied your result. It gives none of your moves away.
daily-result = { $game } daily, { $date }
daily-over-par = Solved, { $count } over par
daily-in-par = Solved in par
daily-in-a-row = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}

## Playtests

save-playtest = Save my playtest
playtest-heading = Your playtest
playtest-empty = There is nothing to save yet: play a level first.
playtest-send = Save it as a file, and send that to { $recipient }.
playtest-designer = the game's designer
playtest-contents = It holds the levels that you played, your moves, undos, hints and times, and what you add here. Nothing is sent by itself.
playtest-save = Save the file
playtest-copy-address = Copy the address
playtest-copied = Copied the address.
playtest-optional = If you like
playtest-rating = Rating
playtest-note = Note
playtest-question = What did you think?
playtest-saved = Saved as { $place }. Send it to { $recipient }.
playtest-not-saved = The playtest could not be saved: { $why }.

## A run in an arena or a reef

run-ended = Run ended
game-over = Game Over
end-the-run = End the run
ask-end = End this run?
yes-end = Yes, end it
ask-restart = Start again?
yes-restart = Yes, restart
keep-playing = Keep playing
you-keep = You keep what you have earned, but not your size.
score = Score { $score }
new-best = New best: { $score }!
mission-done = { $mission }: done!
buy = Buy { $name }
colour-of = { $part }: { $colour }
colour-cyan = cyan
colour-blue = blue
colour-violet = violet
colour-purple = purple
colour-pink = pink
colour-red = red
colour-orange = orange
colour-yellow = yellow
colour-lime = lime
colour-mint = mint
colour-teal = teal
colour-brown = brown
colour-grey = grey
colour-white = white

## An arena or a reef with a goal

goal-checkpoints = { $count ->
    [one] Pass the checkpoint
   *[other] Pass { $count } checkpoints in order
}
goal-zone = Hold the zone for { $count } s
goal-last-alive = Be the last one alive
goal-rival = Make your rival crash into you
goal-named-rival = Make { $name } crash into you
goal-place = Reach the flag
goal-team-score = Score { $count } as a team
goal-time-limit = You have { $count } s
goal-won = { $medal } medal!
goal-out-of-time = Out of time
goal-reached = Reached
whole-seconds = { $count } s
seconds-and-tenths = { $seconds }.{ $tenths } s
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
retry = Retry
watch = Watch

## Arenas

# The bots' names, with a comma after each but the last.
arenas-bots = Noodle, Sir Hiss-a-Lot, Wiggles, Spaghetti, Pretzel, Bootlace, Gobbler, Zigzag, Linguine, Slurp, Coil Porter, Nibbles, Shoestring, Big Gulp, Twisty, Licorice, Squiggle, Hosepipe, Udon, Crumbs, Loop, Snack Rat, Ribbon, Churro
arena-number = Arena { $number } of { $total }
arena-best = best score { $score }
arena-you = You
arena-length = Length { $length }
arena-waiting = Waiting for a clear place to start
arena-feast = A feast! Follow the star
arena-crowned = The crown is yours, and so is the price on it
arena-toppled = You toppled the leader!
arena-bounty = { $count } bounty
arena-you-got = You got { $name }!
arena-ran-into = You ran into { $name }
arena-head-on = You met { $name } head on
arena-red-walls = Red walls are deadly
arena-unlocked = Unlocked: { $things }!
arena-earned-spin = You earned a free spin!
arena-top-score = Top score
arena-figure-length = Length
arena-best-rank = Best rank
arena-kills = Kills
arena-coins = Coins
arena-start-bigger = Start Bigger
arena-free = { $count } free
arena-magnet = Magnet: food comes to you
arena-double = Double score
arena-speed = Speed, for free
arena-wide-view = Wide view
arena-steer-keys = Steer with the mouse, { $keys }.
arena-steer-touch = Drag anywhere to steer, with either thumb.
arena-steer-pad = Steer with the left stick.
arena-boost-click = a click or { $key }
arena-boost-touch = the bolt or a second finger
arena-boost = { $count ->
    [one] Hold { $control } to boost. It costs { $count } point a second.
   *[other] Hold { $control } to boost. It costs { $count } points a second.
}
arena-lesson-eat = Eat to grow, and keep your head off other snakes.
arena-lesson-hunt = Make others run into your body, and eat what they leave.
arena-lesson-coins = What you do in a run earns coins, which buy skins and themes.
arena-mission-meals = { $count ->
    [one] Eat { $count } snack
   *[other] Eat { $count } snacks
}
arena-mission-score = { $count ->
    [one] Score { $count } point in a run
   *[other] Score { $count } points in a run
}
mission-seconds = { $count ->
    [one] Survive { $count } second
   *[other] Survive { $count } seconds
}
arena-mission-kills = { $count ->
    [one] Make { $count } snake crash
   *[other] Make { $count } snakes crash
}
arena-mission-power-ups = { $count ->
    [one] Pick up { $count } power-up
   *[other] Pick up { $count } power-ups
}
arena-mission-feast = { $count ->
    [one] Eat { $count } snack at feasts
   *[other] Eat { $count } snacks at feasts
}
arena-mission-crown = Wear the crown for { $count } s
arena-mission-bounties = { $count ->
    [one] Topple { $count } leader
   *[other] Topple { $count } leaders
}

## Teams

team-blue = Blue
team-orange = Orange
team-pink = Pink
team-green = Green
team-wins = { $team } wins!
team-next-round = Next round in { $count } s

## An arena's shop and wheel

skins = Skins
skin-editor = Skin Editor
themes = Themes
lucky-wheel = Lucky Wheel
shop-try-on = Choose one to try it on
shop-needs-coins = { $count ->
    [one] { $name } needs { $count } more coin
   *[other] { $name } needs { $count } more coins
}
shop-not-for-sale = Not for sale.
shop-in-use = In use
shop-yours = Yours
shop-needs-score = Score { $score } in a run
shop-needs-kills = Kills: { $kills } of { $total }
shop-needs-minutes = { $count ->
    [one] Survive { $count } minute
   *[other] Survive { $count } minutes
}
pattern-plain = Plain
pattern-stripes = Stripes
pattern-bands = Bands
pattern-fade = Fade
pattern-tricolour = Tricolour
first-colour = First colour
second-colour = Second colour
third-colour = Third colour
item-cyan = Cyan
item-bumblebee = Bumblebee
item-candy-cane = Candy Cane
item-sunset = Sunset
item-deep-sea = Deep Sea
item-neapolitan = Neapolitan
item-mint-chip = Mint Chip
item-gold-bar = Gold Bar
item-tiger = Tiger
item-coral = Coral
item-glacier = Glacier
item-my-design = My design
item-each-arenas-own = Each arena's own
item-midnight = Midnight
item-lawn = Lawn
item-cellar = Cellar
item-engine-room = Engine Room
item-dunes = Dunes
wheel-spin = Spin
wheel-free-spin = Survive { $count } seconds for a free spin
wheel-won = You won { $prize }!
wheel-won-skin = the { $name } skin
wheel-won-starts = { $count ->
    [one] { $count } bigger start
   *[other] { $count } bigger starts
}
wheel-coins = coins
wheel-bigger = Bigger
wheel-new = New
wheel-skin = skin

## Playing online

play-online = Play Online
play-offline = Play offline
online-server = Server
online-address = Its address
online-default-name = Snake
online-join = Join
online-joining = Joining…
online-rejoin = Rejoin
online-own-save = This server's page keeps its own coins and skins, apart from those of any other copy of the game.
online-goes-on = The game goes on
online-invite = Copy an invitation
online-invited = Copied { $address }. Whoever opens it joins you.
online-invited-locally = Copied { $address }. It works only on this computer. Others need an address that the server printed as it started.
online-people = { $count ->
    [1] Only you
   *[other] { $count } people
}
online-ping = Ping { $count } ms
online-joined = { $name } joined
online-left = { $name } left
online-got = { $killer } got { $victim }
online-lost = Connection lost
online-bad-address = A server's address looks like { $example }.
online-bad-scheme = An address begins with http:// or https://, not { $scheme }://.
online-refused-by-browser = The browser refuses this address; a page from https can only join a server with https.
online-unreachable = No Gullet server could be reached at this address.
online-cut = The connection to the server was cut.
online-no-answer = The server does not answer.
online-bad-reply = The server sent something that this game cannot understand.
online-bad-request = A message could not be understood.
online-other-version = The server speaks version { $server } of the protocol and this game speaks { $game }: update the older one.
online-long-name = A name has at most { $count } characters.
online-full = The server is full.
online-stopping = The server is stopping.
online-silent = The server heard nothing from this game for too long.
online-slow = The connection is too slow to keep up.
online-flooding = This game sent too many messages.

## Reefs

reefs-story = A shark has left the reef bare. Eat, grow, and buy it back to life with gems.
reefs-story-with-no-shop = Eat the smaller fish, and grow as large as you can.
reefs-restored-story = This reef lives again, and its Golem keeps watch. Eat, and grow larger than ever.
reefs-first-fish = Ivi
reefs-second-fish = Neo
reefs-third-fish = Tod
reef-number = Reef { $number } of { $total }
reef-best = best size { $size }
reef-restored = { $percent }% restored
reef-turn = Turn your screen
reef-sideways = { $game } is played sideways. It waits until this window is wider than it is high.
reef-leave = Leave
reef-players = Players
reef-player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
reef-player = Player { $number }
reef-how-many = How many
reef-one = One
reef-two = Two
reef-three = Three
reef-versus = Eat each other
reef-touch = Touch
reef-joystick = Joystick
reef-follow = Follow the finger
reef-set-up = Set up
reef-fish = Fish
reef-body = Body
reef-markings = Markings
reef-balanced = Balanced
reef-nimble = Nimble
reef-fast = Fast
reef-devices = Gamepads go to the players in order. The mouse is player 3's. Alone, you have them all.
reef-open-shop = Open the shop
reef-restart = Restart the run
reef-record = Best { $size }
reef-back-in = { $name } back in { $count }
reef-out = { $name } is out
reef-back = { $name } is back
reef-frenzy = Frenzy ×{ $times }
reef-next-stage = { $stage } at size { $size }
reef-stage-grown = Grown
reef-new-stage = New stage: { $stage }!
reef-draws-gems = { $name } draws gems in now
reef-shark-at = Bite the shark at { $size }
reef-shark-bites = { $count ->
    [one] The shark: { $count } bite to go
   *[other] The shark: { $count } bites to go
}
reef-shark-bitten = { $count ->
    [one] Bitten! { $count } bite to go
   *[other] Bitten! { $count } bites to go
}
reef-shark-beaten = The shark is beaten
reef-shark-driven-off = The shark is driven off!
reef-shark-wary = Let the jaws go by, then bite the shark's side!
reef-shark-warning = Shark! Leave the red band
reef-size = Size
reef-gems = Gems
reef-fate = { $name } { $fate }.
reef-eaten-by-fish = was eaten by a fish of size { $size }
reef-eaten-by = was eaten by { $name }
reef-mined = touched a mine
reef-met-shark = met the shark
reef-swims-on = swims on
reef-draw = A draw
reef-wins = { $name } wins!
reef-standing = { $meals ->
    [one] { $place }. { $name }, size { $size }, { $meals } meal, { $fate }
   *[other] { $place }. { $name }, size { $size }, { $meals } meals, { $fate }
}
reef-rules = Eat fish with a round, smaller number. Keep clear of spiky red ones, mines and the shark.
reef-swim-follow = Your fish follows your finger.
reef-swim-drag = Drag on the left to swim.
reef-swim-zones = Each drags in their own part of the screen.
reef-swim-pad = Swim with the left stick.
reef-swim-keys = Swim with { $first }, { $second } or the mouse.
reef-swim-seat = { $name }: { $keys }.
reef-dash-touch = { $name } can dash: tap with another finger
reef-dash-key = { $name } can dash: press { $key }
reef-lesson-gems = Catch the gems that meals drop. In the shop they bring the reef back to life.
reef-lesson-frenzy = Eat quickly to build a frenzy, which multiplies gems.
reef-mission-meals = Eat { $count } fish
reef-mission-size = Grow to size { $count }
reef-mission-gems = { $count ->
    [one] Earn { $count } gem
   *[other] Earn { $count } gems
}
reef-mission-frenzy = Build a ×{ $count } frenzy
reef-mission-bites = { $count ->
    [1] Bite the shark
   *[other] Bite the shark { $count } times
}

## A reef's shop and ending

ware-owned = In the reef
ware-owned-long = This one is in the reef
ware-waits = { $price }, once all else is bought
ware-waits-long = It waits until all else is bought
ware-lacking = { $price }, { $count } to go
ware-lacking-long = { $count ->
    [one] { $count } more gem for { $name }
   *[other] { $count } more gems for { $name }
}
ware-golem = Head of the Stone Golem
ware-golem-short = the Golem
ware-golem-about = The reef's old guardian. Awake, it makes the shark rare.
ware-seagrass = Seagrass
ware-seagrass-about = Low green blades.
ware-kelp = Kelp
ware-kelp-about = Tall, swaying weed.
ware-staghorn = Staghorn
ware-staghorn-about = Branching coral.
ware-anemone = Anemone
ware-anemone-about = Soft pink tentacles.
ware-fan = Fan
ware-fan-about = A purple sea fan.
ware-sponge = Sponge
ware-sponge-about = Yellow tubes.
ware-clam = Clam
ware-clam-about = A giant clam and its pearl.
ware-amphora = Amphora
ware-amphora-about = Jars from an old wreck.
ware-chest = Chest
ware-chest-about = A chest of gold.
ware-starfish = Starfish
ware-starfish-about = It lives on the floor.
ware-crab = Crab
ware-crab-about = It scuttles to and fro.
ware-jellyfish = Jellyfish
ware-jellyfish-about = It drifts, and never stings.
ware-turtle = Turtle
ware-turtle-about = It tours the reef.
perk-none = It brings back colour.
perk-speed = You swim faster.
perk-early-dash = You can dash from the start.
perk-quick-dash = Your dash is ready sooner.
perk-early-magnet = Gems come to you from the start.
perk-more-gems = More meals drop a gem.
perk-long-frenzy = A frenzy lasts longer.
perk-cover = Hunters notice you later.
reef-lives = The reef lives again
reef-heroes = { $count ->
    [1] All alone, { $names } brought back every frond and shell.
   *[other] { $names } brought back every frond and shell.
}
reef-golem-watches = While the Golem keeps watch, the shark will seldom dare to come.
reef-best-size = Best size
reef-gems-spent = Gems spent
reef-missions = Missions
reef-on-to = On to { $reef }
reef-swim-on = Swim on
