### The player's words in German. They are model-translated from en.ftl.

## The page, before the program runs. These take no values.

page-loading = Lädt…
page-needs-webgl = Dafür ist WebGL2 nötig, das in diesem Browser fehlt oder abgeschaltet ist. Nimm einen neueren Browser oder schalte die Grafikbeschleunigung ein.
page-cannot-start = Diese Seite konnte nicht starten:
page-no-scripts = Diese Seite konnte nicht starten: Ihre Skripte wurden nicht geladen. Vielleicht ist die Verbindung weg oder der Website fehlen Dateien.
page-from-a-file = Diese Seite läuft nicht aus einer Datei. Lege ihren Ordner auf einen Webserver und öffne sie von dort.
page-crashed = Diese Seite wurde wegen eines eigenen Fehlers angehalten. Lade sie neu, um weiterzumachen.
page-lost-graphics = Der Browser hat dieser Seite die Grafik entzogen. Lade sie neu, um weiterzumachen.
page-copy-this = Kopiere das:

## Words that many screens use

ok = OK
back = Zurück
close = Schließen
menu = Menü
play = Spielen
start = Start
resume = Weiter
restart = Neustart
share = Teilen
skip = Auslassen
done = Fertig
pause = Pause
paused = Pausiert
off = Aus
on = An
name = Name
time = Zeit
shop = Shop
main-menu = Hauptmenü
full-game = Ganzes Spiel
by-author = von { $author }
of-total = { $number } von { $total }
either = { $first } oder { $second }
both = { $first } und { $second }
list = { $first }, { $second }
sentences = { $first } { $second }
percent = { $number } %
tap-to-carry-on = Weiter mit Klick oder Tippen
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
coins = { $count ->
    [one] { $count } Münze
   *[other] { $count } Münzen
}
gems = { $count ->
    [one] { $count } Juwel
   *[other] { $count } Juwelen
}

## The title, the credits and the story

settings = Optionen
credits = Credits
progress = Fortschritt
quit = Beenden
story = Geschichte
story-next = Weiter
story-of-chapter = Geschichte von Kapitel { $number }
made-with = Erstellt mit Gullet
licence = Lizenz: { $licence }
from-game = aus { $game }
puzzles-title = Rätsel
puzzles-about = Ein Schwerkraft-Rätsel
arenas-title = Arena
arenas-about = Arena: fressen, wachsen, tricksen
arenas-best = { $count ->
    [one] Rekord: { $count } Punkt
   *[other] Rekord: { $count } Punkte
}
reefs-title = Riff
reefs-about = Fressen und wachsen, bis zu dritt
dive = Tauchen

## Settings

music = Musik
effects = Effekte
shadows = Schatten
shadows-simple = Einfach
shadows-soft = Weich
resolution = Auflösung
reduced-motion = Wenig Bewegung
ui-scale = UI-Größe
scale-small = Klein
scale-normal = Normal
scale-large = Groß
full-screen = Vollbild
controls = Steuerung
change-keys-and-buttons = Tasten und Gamepad belegen
change-keys = Tasten ändern
steering = Lenkung
steering-gentle = Sanft
steering-medium = Mittel
steering-keen = Direkt
game-speed = Spieltempo
speed-half = Halb
speed-slower = Ruhiger
speed-full = Voll
game-speed-remark = Das Spieltempo gilt für Arenen und Riffe, die du offline spielst. Rätsel haben keine Uhr.
vibration = Vibration
language = Sprache
language-automatic = Automatisch
save-or-restore = Sichern oder laden

## Keys and buttons

keys-and-buttons = Tastenbelegung
keys = Tasten
keys-game = Spiel
keys-player = Spieler
keys-first = Erster
keys-second = Zweiter
keys-third = Dritter
keys-slot-key = Taste
keys-slot-other-key = Zweittaste
keys-slot-button = Gamepad
keys-slot = { $slot } für { $control }: { $bound }
keys-none = nichts
keys-press = Drücke…
keys-no-key = Keine Taste
keys-no-button = Keine Taste
keys-reset = Spieltasten zurücksetzen
keys-fixed = Esc, M, Start und Select öffnen ein Menü, und der linke Stick lenkt immer.
keys-refused-menu = Das öffnet das Menü, darum bleibt alles gleich.
keys-refused-shortcut = Diese Taste macht alle anderen zu Kürzeln, darum bleibt alles gleich.
keys-refused-stick = Der Stick lenkt immer, darum bleibt alles gleich.
keys-refused-needs-button = Hierher gehört eine Gamepad-Taste, darum bleibt alles gleich.
keys-refused-needs-key = Hierher gehört eine Taste der Tastatur, darum bleibt alles gleich.
keys-of-player = { $control } (Spieler { $number })
keys-swapped = { $key } war mit { $control } belegt. Das liegt jetzt auf { $other }.
keys-taken = { $key } war mit { $control } belegt. Dafür gibt es keinen Ersatz.
keys-unbound = deine Wunschtaste für { $control }
keys-arrows = Pfeiltasten
keys-yours = Wunschtasten
keys-the-button = { $name }
up = Hoch
down = Runter
left = Links
right = Rechts
boost = Turbo
dash = Sprint
accept = Bestätigen
next-snake = Nächste Schlange
undo = Rückgängig
redo = Wiederholen
hint = Tipp
history = Verlauf
set-checkpoint = Merkpunkt setzen
go-to-checkpoint = Zum Merkpunkt
camera = Kamera
zoom-in = Näher
zoom-out = Ferner
key-light = Hauptlicht
previous-level = Voriges Level
next-level = Nächstes Level
key-up = Pfeil hoch
key-down = Pfeil runter
key-left = Pfeil links
key-right = Pfeil rechts
key-page-up = Bild auf
key-page-down = Bild ab
key-left-shift = Shift links
key-right-shift = Shift rechts
key-left-ctrl = Strg links
key-right-ctrl = Strg rechts
key-space = Leertaste
key-enter = Enter
key-backspace = Rücktaste
key-escape = Esc
key-tab = Tab
key-delete = Entf
key-insert = Einfg
key-home = Pos1
key-end = Ende
pad-south = Taste unten
pad-east = Taste rechts
pad-west = Taste links
pad-north = Taste oben
pad-left-bumper = Bumper links
pad-right-bumper = Bumper rechts
pad-left-trigger = Trigger links
pad-right-trigger = Trigger rechts
pad-up = D-Pad oben
pad-down = D-Pad unten
pad-left = D-Pad links
pad-right = D-Pad rechts
pad-start = Start
pad-select = Select
pad-stick = Stick

## Saved progress

your-progress = Dein Fortschritt
progress-may-be-lost = Dein Fortschritt könnte beim nächsten Besuch weg sein.
progress-keep-a-copy = Sichere ihn in einer Datei oder nimm ihn auf ein anderes Gerät mit.
progress-save = Als Datei sichern
progress-restore = Laden
progress-remark = Das Laden ergänzt, was du hier erreicht hast. Du kannst die Datei auch auf das Spiel ziehen.
progress-file-kind = Spielstand
progress-saved = Dein Fortschritt liegt in { $place }.
progress-not-saved = Dein Fortschritt konnte nicht als Datei gesichert werden: { $why }.
progress-restored = Dein Fortschritt ist wiederhergestellt.
progress-not-restored = { $file } lässt sich nicht laden: { $why }.
progress-newer = { $file } stammt aus einer neueren Gullet-Version.
among-downloads = { $file } (bei deinen Downloads)
file-unreadable = { $file } lässt sich nicht lesen: { $why }.
save-no-folder = Es gibt keinen Datenordner. Der Fortschritt wird nicht gespeichert.
save-not-written = Der Fortschritt konnte nicht in { $folder } gespeichert werden: { $why }. Es wird erneut versucht.
save-unreadable = { $file } lässt sich nicht lesen: { $why }. Solange das so ist, wird kein Fortschritt gespeichert.
save-newer = { $file } stammt aus einer neueren Gullet-Version. Der Fortschritt wird nicht gespeichert.
save-set-aside = Eine beschädigte Spielstanddatei wurde als { $file } beiseitegelegt ({ $why }). { $outcome }
save-backup-in-use = Die letzte intakte wird verwendet.
save-starts-afresh = Der Fortschritt beginnt von vorn.
save-empty = die Datei ist leer
save-garbled = die Datei ist in Zeile { $line } abgeschnitten oder fehlerhaft
save-bad-part = der Teil "{ $part }" ergibt keinen Sinn
save-no-progress = die Datei enthält keinen Fortschritt

## Links, and levels that cannot be played

edit-this-level = Level bearbeiten
link-copied-level = Link zu diesem Level kopiert.
link-copied-replay = Link zur Wiederholung kopiert.
link-leads-to = Er führt zu { $site }
link-is-local = Er führt zu { $site }, was sich nur auf diesem Computer öffnen lässt.
link-has-no-site = Er nennt keine Website und öffnet sich, wenn man ihn in ein Gullet-Spiel oder den Editor einfügt.
link-not-made = Es gibt keinen Link, denn { $why }.
link-not-sent = Das Senden an den Editor geht nicht, denn { $why }.
link-not-opened = Dieses Level lässt sich nicht öffnen: { $why }.
link-damaged = der Link ist beschädigt: Vielleicht wurde beim Kopieren ein Teil abgeschnitten
link-too-large = das Level ist zu groß für einen Link
link-newer = der Link stammt aus einer neueren Gullet-Version
link-unreadable = der Text des Levels lässt sich nicht lesen
clipboard-refused = Nichts wurde kopiert, denn der Browser sperrt die Zwischenablage für diese Seite.
pack-is-no-level = Das ist die Datei eines Pakets und enthält kein Level.
problems-heading = Dieses Level hat Fehler
problems-mend = Korrigiere und speichere die Datei, dann lädt sie hier von selbst.
problems-damaged = Dieses Level ist beschädigt und nicht spielbar. Bitte die Person, die es gebaut hat, um eine neue Kopie.
problems-tell-them = Das kannst du weitergeben:
problems-line = Zeile { $line }: { $cause }
problems-garbled = die Datei ist abgeschnitten oder fehlerhaft

## The map and the endings

map = Karte
map-locked-notice = Löse die Level davor oder lass sie aus, um dieses zu öffnen.
map-has-problems = Fehlerhaft
map-helped = Mit Hilfe
map-best-and-par = { $best } / Par { $par }
map-best = Rekord { $best }
map-changed = Seither geändert
map-locked = Gesperrt
map-par = Par { $par }
map-watch-level = Deinen Rekord in Level { $number } ansehen
map-watch = Rekord ansehen
map-watch-key = { $key }: ansehen
star-level = Sternlevel
solved-of = { $solved } von { $total } gelöst
ending-of-chapter = Ende von Kapitel { $number }
ending-thanks = Danke fürs Spielen!
ending-the-end = Ende
ending-tally = { $solved }, dazu { $stars }
go-on = Weiter
finish = Zum Finale
continue = Weiter

## In a puzzle

level = Level
par = Par { $par }
at-checkpoint = Merkpunkt
exit-open = Der Ausgang ist offen
exit-needs = Ausgang braucht: { $things }
to-full-game = Zum ganzen Spiel
to-map = Zur Karte
replay = Nochmal
moves-so-far = Bisherige Züge
checkpoint-about = Ein Merkpunkt speichert eine Stellung, zu der du zurückkehren kannst.
checkpoint-to = Zu { $move }
remove-checkpoint = Merkpunkt löschen
step-back = Zug zurück
step-forward = Zug vor
play-replay = Abspielen
let-me-try = Jetzt ich
won-helped = Gelöst, mit Hilfe
won = Gelöst!
won-perfectly = Perfekt!
won-in-par = { $moves }, genau Par
won-over-par = { $moves }, Par ist { $par }
hint-written = Tipp { $number } von { $total }: { $text }
hint-costs-star = Der nächste Tipp kommt vom Löser und kostet den Stern.
hint-thinking = Denke nach…
hint-too-large = Diese Stellung ist zu groß, um einen Tipp zu berechnen.
hint-failed = Es gibt keinen Tipp, denn der Löser ist gescheitert: { $why }
hint-range = Dieser Weg zum Sieg braucht { $moves }. Keiner braucht weniger als { $least }.
hint-move = Versuch es { $way }.
hint-move-snake = Versuch es mit Schlange { $snake } { $way }.
hint-no-way = Von hier ist kein Sieg möglich
hint-undos = { $count ->
    [one] { $count } Zug zurück, und du bist wieder auf Kurs
   *[other] { $count } Züge zurück, und du bist wieder auf Kurs
}
hint-go-back = Zurück
hint-won = Dieses Level ist gelöst.
hint-hopeless = Dieses Level ist nicht lösbar.
way-up = nach oben
way-down = nach unten
way-left = nach links
way-right = nach rechts
death-ouch = Autsch!
death-spikes = Stacheln sind spitz
death-tile = Ein Sturz auf { $tile } ist tödlich
death-glub = Blubb!
death-water = Diese Schlangen können nicht schwimmen
death-dizzy = Schwindlig!
death-endless = Dieser Sturz würde nie enden
death-whoops = Hoppla!
death-void = Da geht es tief hinunter
jump-blocked = Das andere Ende des Portals ist durch { $obstacle } blockiert.

## The controls of a puzzle

help-move = Bewegen
help-walk = Zu einem Feld gehen
help-undo = Rückgängig; halten spult
help-swipe = Wischen oder Pfeile
help-pad = D-Pad, linker Stick
help-click = Anklicken
help-tap = Antippen
help-tap-or-swap = Antippen oder Doppelpfeil
help-back-arrow = Zurück-Pfeil
help-forward-arrow = Vorwärts-Pfeil
help-round-arrow = Runder Pfeil
help-bulb = Glühbirne
help-flag = Fahne
help-cube = Würfel
help-pinch = Zwei Finger: zoomen, schieben
help-menu-keys = Esc; M zum Titelbild
help-bars = Drei Striche
help-orbit-mouse = Ziehen dreht jetzt die Kamera. Scrolle zum Zoomen.
help-orbit-touch = Wischen dreht jetzt die Kamera. Bewege dich mit den Pfeilen.
lesson-choose-keys = { $next }, { $confirm } oder ein Klick wählt eine Schlange. Alle müssen raus.
lesson-choose-touch = Tippe eine Schlange an, um sie zu wählen. Alle müssen raus.
lesson-choose-pad = Drücke { $confirm }, um eine Schlange zu wählen. Alle müssen raus.
lesson-move-keys = Bewege dich mit { $keys }.
lesson-move-touch = Wische oder tippe auf die Pfeile, um dich zu bewegen.
lesson-move-pad = Bewege dich mit dem D-Pad oder dem Stick.
lesson-back-arrow = der Zurück-Pfeil
lesson-bulb = die Glühbirne
lesson-eat = Friss die Frucht!
lesson-exit = Ab zum Ausgang!
lesson-undo-and-hint = { $undo } nimmt einen Zug zurück, { $hint } gibt einen Tipp.
lesson-undo = { $undo } macht einen Patzer rückgängig.
lesson-eat-all = Friss alle Früchte, um den Ausgang zu öffnen.
lesson-exit-shut = Der Ausgang ist noch zu.
lesson-exit-open = Der Ausgang ist offen! Nichts wie hin.

## Tiles: their names, their names in a sentence, and what they do

tile-wall = Wand
tile-air = Luft
tile-fruit = Frucht
tile-spikes = Stacheln
tile-portal = Portal
tile-water = Wasser
tile-exit = Ausgang
tile-bricks = Ziegel
tile-platform = Plattform
tile-bridge = Brücke
tile-dirt = Erde
tile-cloud = Wolke
tile-rubble = Geröll
tile-gate = Tor
tile-door = Tür
tile-plate = Platte
tile-goal = Ziel
tile-key = Schlüssel
tile-vine = Ranke
tile-net = Netz
tile-mushroom = Pilz
tile-fire = Feuer
tile-ring = Ring
noun-wall = eine Wand
noun-air = Luft
noun-fruit = eine Frucht
noun-spikes = Stacheln
noun-portal = ein Portal
noun-water = Wasser
noun-exit = einen Ausgang
noun-snake = eine Schlange
noun-block = einen Block
noun-edge = den Rand des Levels
noun-defined = das Feld "{ $name }"
rule-line = { $name }: { $rules }
rule-nothing = Bewirkt nichts.
rule-portal = Was an einem Ende hineingeht, kommt am anderen heraus.
rule-holds = Was darin ist, kann nicht fallen.
rule-kills-all = Was darauf fällt, ist verloren.
rule-kills-snakes = Eine Schlange, die darauf fällt, stirbt.
rule-kills-blocks = Ein Block, der darauf fällt, ist verloren.
rule-grows = Eine Schlange, die das frisst, wird länger.
rule-shrinks = Eine Schlange, die das frisst, wird kürzer.
rule-vanishes = Verschwindet, { $when }.
rule-becomes = Verwandelt sich in { $tile }, { $when }.
rule-when-entered = wenn etwas hineingelangt
rule-when-left = wenn etwas es durchquert hat
rule-when-stepped-off = wenn etwas nicht mehr darauf liegt
rule-air-while = Gibt nach, solange { $condition }.
rule-air-unless = Ist nur da, solange { $condition }.
rule-exit-needs = Der Ausgang bleibt zu, bis { $condition }.
rule-if-gone = kein Feld "{ $name }" mehr übrig ist
rule-if-snake = auf jedem Feld "{ $name }" eine Schlange liegt
rule-if-block = auf jedem Feld "{ $name }" ein Block liegt
rule-if-body = auf jedem Feld "{ $name }" etwas liegt
rule-works = Steuert { $tiles }.
rule-stops = Stoppt { $what }.
rule-stops-going = Stoppt { $what } auf dem Weg { $ways }.
rule-stops-not-snakes = Stoppt { $what } und lässt Schlangen durch.
rule-stops-not-blocks = Stoppt { $what } und lässt Blöcke durch.
rule-stops-not-steps = Stoppt { $what }, aber eine Schlange kann hineinkriechen.
rule-everything = alles
rule-things = Dinge
rule-snakes = Schlangen
rule-blocks = Blöcke
rule-steps = den Schritt einer Schlange
rule-steps-and-falling = den Schritt einer Schlange und fallende { $things }
rule-not-falling = nicht fallende { $things }
rule-falling-or-pushed = fallende oder geschobene { $things }
rule-pushed = geschobene { $things }
rule-falling = fallende { $things }
rule-jumping = aus einem Portal kommende { $things }

## The daily puzzle

daily = Tagesrätsel
daily-today = Heutiges Rätsel
daily-mon = Montagsrätsel
daily-tue = Dienstagsrätsel
daily-wed = Mittwochsrätsel
daily-thu = Donnerstagsrätsel
daily-fri = Freitagsrätsel
daily-sat = Samstagsrätsel
daily-sun = Sonntagsrätsel
daily-earlier = { $title }, nicht von heute
daily-streak = { $count ->
    [one] Serie: { $count } Tag
   *[other] Serie: { $count } Tage
}
daily-solved = Du hast das heutige Rätsel gelöst. { $streak }.
daily-for-everyone = Alle haben heute dieses Rätsel. { $streak }.
daily-copied = Ergebnis kopiert. Es verrät keinen deiner Züge.
daily-result = { $game }, Tagesrätsel, { $date }
daily-over-par = Gelöst, { $count } über Par
daily-in-par = In Par gelöst
daily-in-a-row = { $count ->
    [one] { $count } Tag in Folge
   *[other] { $count } Tage in Folge
}

## Playtests

save-playtest = Spieltest sichern
playtest-heading = Dein Spieltest
playtest-empty = Noch gibt es nichts zu sichern: Spiel zuerst ein Level.
playtest-send = Sichere ihn als Datei und schicke sie an { $recipient }.
playtest-designer = die Person hinter dem Spiel
playtest-contents = Darin stehen die gespielten Level, deine Züge, Rücknahmen, Tipps und Zeiten und was du hier ergänzt. Nichts wird von selbst gesendet.
playtest-save = Datei sichern
playtest-copy-address = Adresse kopieren
playtest-copied = Adresse kopiert.
playtest-optional = Wenn du magst
playtest-rating = Wertung
playtest-note = Notiz
playtest-question = Wie fandest du es?
playtest-saved = Gesichert als { $place }. Schicke die Datei an { $recipient }.
playtest-not-saved = Der Spieltest konnte nicht gesichert werden: { $why }.

## A run in an arena or a reef

run-ended = Runde beendet
game-over = Game Over
end-the-run = Runde beenden
ask-end = Runde beenden?
yes-end = Ja, beenden
ask-restart = Neu anfangen?
yes-restart = Ja, Neustart
keep-playing = Weiterspielen
you-keep = Du behältst, was du verdient hast, aber nicht deine Größe.
score = Punkte: { $score }
new-best = Neuer Rekord: { $score }!
mission-done = { $mission }: geschafft!
buy = { $name } kaufen
colour-of = { $part }: { $colour }
colour-cyan = Cyan
colour-blue = Blau
colour-violet = Violett
colour-purple = Lila
colour-pink = Rosa
colour-red = Rot
colour-orange = Orange
colour-yellow = Gelb
colour-lime = Limette
colour-mint = Mint
colour-teal = Petrol
colour-brown = Braun
colour-grey = Grau
colour-white = Weiß

## An arena or a reef with a goal

goal-checkpoints = { $count ->
    [one] Passiere den Kontrollpunkt
   *[other] Passiere { $count } Kontrollpunkte der Reihe nach
}
goal-zone = Halte die Zone { $count } s lang
goal-last-alive = Bleib als Letzte übrig
goal-rival = Lass den Rivalen in dich krachen
goal-named-rival = Lass { $name } in dich krachen
goal-place = Erreiche die Flagge
goal-team-score = Holt als Team { $count } Punkte
goal-time-limit = Du hast { $count } s
goal-won = { $medal }medaille!
goal-out-of-time = Die Zeit ist um
goal-reached = Erreicht
whole-seconds = { $count } s
seconds-and-tenths = { $seconds },{ $tenths } s
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
retry = Noch mal
watch = Ansehen

## Arenas

arenas-bots = Nudel, Graf Zischel, Zappel, Spätzle, Brezel, Schnürsenkel, Vielfraß, Zickzack, Schlingel, Schlürfi, Ringelnatz, Knabber, Bandsalat, Nimmersatt, Kringel, Lakritze, Schnörkel, Schlauchi, Bockwurst, Krümel, Looping, Naschnatter, Luftschlange, Boa Bert
arena-number = Arena { $number } von { $total }
arena-best = Rekord { $score }
arena-you = Du
arena-length = Länge { $length }
arena-waiting = Warte auf einen freien Startplatz
arena-feast = Ein Festmahl! Folge dem Stern
arena-crowned = Die Krone ist dein, samt Kopfgeld
arena-toppled = Du hast die Nummer eins gestürzt!
arena-bounty = { $count } Kopfgeld
arena-you-got = Du hast { $name } erwischt!
arena-ran-into = Du bist gegen { $name } geprallt
arena-head-on = Du bist frontal auf { $name } geprallt
arena-red-walls = Rote Wände sind tödlich
arena-unlocked = Freigeschaltet: { $things }!
arena-earned-spin = Du darfst einmal gratis drehen!
arena-top-score = Rekord
arena-figure-length = Länge
arena-best-rank = Bester Rang
arena-kills = Kills
arena-coins = Münzen
arena-start-bigger = Größer starten
arena-free = { $count } gratis
arena-magnet = Magnet: Futter kommt zu dir
arena-double = Doppelte Punkte
arena-speed = Gratis-Turbo
arena-wide-view = Weitblick
arena-steer-keys = Lenke mit Maus, { $keys }.
arena-steer-touch = Zieh zum Lenken irgendwo mit einem Daumen.
arena-steer-pad = Lenke mit dem linken Stick.
arena-boost-click = die Maustaste oder { $key }
arena-boost-touch = den Blitz oder einen zweiten Finger
arena-boost = { $count ->
    [one] Halte für Turbo { $control } gedrückt. Das kostet { $count } Punkt pro Sekunde.
   *[other] Halte für Turbo { $control } gedrückt. Das kostet { $count } Punkte pro Sekunde.
}
arena-lesson-eat = Friss, um zu wachsen, und stoß mit dem Kopf an keine andere Schlange.
arena-lesson-hunt = Lass andere gegen deinen Körper prallen und friss, was übrig bleibt.
arena-lesson-coins = In jeder Runde verdienst du Münzen für Skins und Kulissen.
arena-mission-meals = Friss { $count } Happen
arena-mission-score = { $count ->
    [one] Hol { $count } Punkt in einer Runde
   *[other] Hol { $count } Punkte in einer Runde
}
mission-seconds = { $count ->
    [one] Überlebe { $count } Sekunde
   *[other] Überlebe { $count } Sekunden
}
arena-mission-kills = { $count ->
    [one] Lass { $count } Schlange crashen
   *[other] Lass { $count } Schlangen crashen
}
arena-mission-power-ups = { $count ->
    [one] Sammle { $count } Power-up
   *[other] Sammle { $count } Power-ups
}
arena-mission-feast = Friss { $count } Happen bei Festmahlen
arena-mission-crown = Trag die Krone { $count } s lang
arena-mission-bounties = Stürze { $count }-mal die Nummer eins

## Teams

team-blue = Blau
team-orange = Orange
team-pink = Pink
team-green = Grün
team-wins = { $team } gewinnt!
team-next-round = Nächste Runde in { $count } s

## An arena's shop and wheel

skins = Skins
skin-editor = Skin-Editor
themes = Kulissen
lucky-wheel = Glücksrad
shop-try-on = Wähle etwas zum Anprobieren
shop-needs-coins = { $count ->
    [one] Für { $name } fehlt noch { $count } Münze
   *[other] Für { $name } fehlen noch { $count } Münzen
}
shop-not-for-sale = Unverkäuflich.
shop-in-use = Aktiv
shop-yours = Gehört dir
shop-needs-score = Erziele { $score }
shop-needs-kills = Kills: { $kills } von { $total }
shop-needs-minutes = { $count ->
    [one] Überlebe { $count } Minute
   *[other] Überlebe { $count } Minuten
}
pattern-plain = Uni
pattern-stripes = Streifen
pattern-bands = Ringel
pattern-fade = Verlauf
pattern-tricolour = Dreifarbig
first-colour = Erste Farbe
second-colour = Zweite Farbe
third-colour = Dritte Farbe
item-cyan = Cyan
item-bumblebee = Hummel
item-candy-cane = Zuckerstange
item-sunset = Abendrot
item-deep-sea = Tiefsee
item-neapolitan = Fürst Pückler
item-mint-chip = Schokominze
item-gold-bar = Goldbarren
item-tiger = Tiger
item-coral = Koralle
item-glacier = Gletscher
item-my-design = Mein Design
item-each-arenas-own = Je nach Arena
item-midnight = Mitternacht
item-lawn = Rasen
item-cellar = Keller
item-engine-room = Maschinenraum
item-dunes = Dünen
wheel-spin = Drehen
wheel-free-spin = { $count ->
    [one] Überlebe { $count } Sekunde und dreh gratis
   *[other] Überlebe { $count } Sekunden und dreh gratis
}
wheel-won = Du gewinnst { $prize }!
wheel-won-skin = den Skin { $name }
wheel-won-starts = { $count ->
    [one] { $count } größeren Start
   *[other] { $count } größere Starts
}
wheel-coins = Münzen
wheel-bigger = Größer
wheel-new = Neuer
wheel-skin = Skin

## Playing online

play-online = Online spielen
play-offline = Offline spielen
online-server = Server
online-address = Seine Adresse
online-default-name = Schlange
online-join = Beitreten
online-joining = Verbinde…
online-rejoin = Neu beitreten
online-own-save = Die Seite dieses Servers hat eigene Münzen und Skins, getrennt von jeder anderen Kopie des Spiels.
online-goes-on = Das Spiel läuft weiter
online-invite = Einladung kopieren
online-invited = { $address } kopiert. Wer die Adresse öffnet, spielt mit dir.
online-invited-locally = { $address } kopiert. Das funktioniert nur auf diesem Computer. Andere brauchen eine Adresse, die der Server beim Start ausgegeben hat.
online-people = { $count ->
    [1] Nur du
   *[other] { $count } Leute
}
online-ping = Ping { $count } ms
online-joined = { $name } ist dabei
online-left = { $name } ist gegangen
online-got = { $killer } hat { $victim } erwischt
online-lost = Verbindung verloren
online-bad-address = Eine Serveradresse sieht so aus: { $example }.
online-bad-scheme = Eine Adresse beginnt mit http:// oder https://, nicht mit { $scheme }://.
online-refused-by-browser = Der Browser lehnt diese Adresse ab; eine https-Seite kann nur einem Server mit https beitreten.
online-unreachable = Unter dieser Adresse war kein Gullet-Server erreichbar.
online-cut = Die Verbindung zum Server wurde getrennt.
online-no-answer = Der Server antwortet nicht.
online-bad-reply = Der Server hat etwas gesendet, das dieses Spiel nicht versteht.
online-bad-request = Eine Nachricht war unverständlich.
online-other-version = Der Server nutzt Version { $server } des Protokolls, dieses Spiel Version { $game }: Aktualisiere die ältere.
online-long-name = Ein Name hat höchstens { $count } Zeichen.
online-full = Der Server ist voll.
online-stopping = Der Server fährt herunter.
online-silent = Der Server hat zu lange nichts von diesem Spiel gehört.
online-slow = Die Verbindung ist zu langsam, um mitzuhalten.
online-flooding = Dieses Spiel hat zu viele Nachrichten gesendet.

## Reefs

reefs-story = Ein Hai hat das Riff kahl gefressen. Friss, wachse und belebe es mit Juwelen neu.
reefs-story-with-no-shop = Friss die kleineren Fische und werde so groß, wie du kannst.
reefs-restored-story = Dieses Riff lebt wieder, und sein Golem hält Wache. Friss und werde größer denn je.
reefs-first-fish = Ivi
reefs-second-fish = Neo
reefs-third-fish = Todd
reef-number = Riff { $number } von { $total }
reef-best = Rekordgröße { $size }
reef-restored = { $percent } % belebt
reef-turn = Dreh den Bildschirm
reef-sideways = { $game } spielt man im Querformat. Es wartet, bis dieses Fenster breiter als hoch ist.
reef-leave = Verlassen
reef-players = Spieler
reef-player-count = { $count } Spieler
reef-player = Spieler { $number }
reef-how-many = Wie viele
reef-one = Einer
reef-two = Zwei
reef-three = Drei
reef-versus = Einander fressen
reef-touch = Touch
reef-joystick = Joystick
reef-follow = Dem Finger nach
reef-set-up = Anpassen
reef-fish = Fisch
reef-body = Körper
reef-markings = Muster
reef-balanced = Allround
reef-nimble = Wendig
reef-fast = Schnell
reef-devices = Gamepads werden der Reihe nach verteilt. Die Maus gehört Spieler 3. Allein hast du alles.
reef-open-shop = Shop öffnen
reef-restart = Runde neu starten
reef-record = Rekord { $size }
reef-back-in = { $name } zurück in { $count }
reef-out = { $name } ist raus
reef-back = { $name } ist zurück
reef-frenzy = Rausch ×{ $times }
reef-next-stage = { $stage } ab Größe { $size }
reef-stage-grown = Ausgewachsen
reef-new-stage = Neue Stufe: { $stage }!
reef-draws-gems = { $name } zieht jetzt Juwelen an
reef-shark-at = Beiß den Hai ab { $size }
reef-shark-bites = { $count ->
    [one] Der Hai: noch { $count } Biss
   *[other] Der Hai: noch { $count } Bisse
}
reef-shark-bitten = { $count ->
    [one] Gebissen! Noch { $count } Biss
   *[other] Gebissen! Noch { $count } Bisse
}
reef-shark-beaten = Der Hai ist besiegt
reef-shark-driven-off = Der Hai ist vertrieben!
reef-shark-wary = Lass das Maul vorbei und beiß dem Hai in die Seite!
reef-shark-warning = Hai! Raus aus dem roten Streifen
reef-size = Größe
reef-gems = Juwelen
reef-fate = { $name } { $fate }.
reef-eaten-by-fish = wurde von einem Fisch der Größe { $size } gefressen
reef-eaten-by = wurde von { $name } gefressen
reef-mined = hat eine Mine berührt
reef-met-shark = ist dem Hai begegnet
reef-swims-on = schwimmt weiter
reef-draw = Unentschieden
reef-wins = { $name } gewinnt!
reef-standing = { $meals ->
    [one] { $place }. { $name }, Größe { $size }, { $meals } Mahlzeit, { $fate }
   *[other] { $place }. { $name }, Größe { $size }, { $meals } Mahlzeiten, { $fate }
}
reef-rules = Friss Fische mit kleinerer Zahl im Kreis. Meide die mit roten Zacken, Minen und den Hai.
reef-swim-follow = Dein Fisch folgt deinem Finger.
reef-swim-drag = Zieh auf der linken Seite, um zu schwimmen.
reef-swim-zones = Alle ziehen in ihrem eigenen Teil des Bildschirms.
reef-swim-pad = Schwimm mit dem linken Stick.
reef-swim-keys = Schwimm mit { $first }, { $second } oder Maus.
reef-swim-seat = { $name }: { $keys }.
reef-dash-touch = { $name } kann sprinten: Tippe mit einem zweiten Finger
reef-dash-key = { $name } kann sprinten: Drücke { $key }
reef-lesson-gems = Fang die Juwelen, die deine Beute fallen lässt. Im Shop beleben sie das Riff neu.
reef-lesson-frenzy = Friss schnell für einen Rausch, der Juwelen vervielfacht.
reef-mission-meals = { $count ->
    [one] Friss { $count } Fisch
   *[other] Friss { $count } Fische
}
reef-mission-size = Erreiche Größe { $count }
reef-mission-gems = { $count ->
    [one] Verdiene { $count } Juwel
   *[other] Verdiene { $count } Juwelen
}
reef-mission-frenzy = Erreiche Rausch ×{ $count }
reef-mission-bites = { $count ->
    [1] Beiß den Hai
   *[other] Beiß den Hai { $count }-mal
}

## A reef's shop and ending

ware-owned = Im Riff
ware-owned-long = Das ist schon im Riff
ware-waits = { $price }, nach allem anderen
ware-waits-long = Erst, wenn alles andere gekauft ist
ware-lacking = { $price }, noch { $count }
ware-lacking-long = { $count ->
    [one] Noch { $count } Juwel für { $name }
   *[other] Noch { $count } Juwelen für { $name }
}
ware-golem = Kopf des Steingolems
ware-golem-short = den Golem
ware-golem-about = Der alte Wächter des Riffs. Ist er wach, kommt der Hai selten.
ware-seagrass = Seegras
ware-seagrass-about = Kurze grüne Halme.
ware-kelp = Seetang
ware-kelp-about = Hoher, wogender Tang.
ware-staghorn = Geweihkoralle
ware-staghorn-about = Eine verzweigte Koralle.
ware-anemone = Anemone
ware-anemone-about = Weiche rosa Tentakel.
ware-fan = Fächer
ware-fan-about = Ein lila Seefächer.
ware-sponge = Schwamm
ware-sponge-about = Gelbe Röhren.
ware-clam = Muschel
ware-clam-about = Eine Riesenmuschel samt Perle.
ware-amphora = Amphore
ware-amphora-about = Krüge aus einem Wrack.
ware-chest = Truhe
ware-chest-about = Eine Truhe voll Gold.
ware-starfish = Seestern
ware-starfish-about = Er lebt am Grund.
ware-crab = Krabbe
ware-crab-about = Sie huscht hin und her.
ware-jellyfish = Qualle
ware-jellyfish-about = Sie treibt umher und nesselt nie.
ware-turtle = Schildkröte
ware-turtle-about = Sie zieht durchs Riff.
perk-none = Das bringt Farbe zurück.
perk-speed = Du schwimmst schneller.
perk-early-dash = Du kannst von Anfang an sprinten.
perk-quick-dash = Dein Sprint ist früher bereit.
perk-early-magnet = Zieht Juwelen ab dem Start an.
perk-more-gems = Beute lässt öfter ein Juwel fallen.
perk-long-frenzy = Ein Rausch hält länger an.
perk-cover = Jäger bemerken dich später.
reef-lives = Das Riff lebt wieder
reef-heroes = { $count ->
    [1] Ganz allein hat { $names } jeden Halm und jede Muschel zurückgebracht.
   *[other] { $names } haben jeden Halm und jede Muschel zurückgebracht.
}
reef-golem-watches = Solange der Golem wacht, wagt sich der Hai nur selten her.
reef-best-size = Rekordgröße
reef-gems-spent = Ausgegeben
reef-missions = Missionen
reef-on-to = Weiter: { $reef }
reef-swim-on = Weiter geht's
