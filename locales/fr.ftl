### The player's words in French. They are model-translated from en.ftl.

## The page, before the program runs. These take no values.

page-loading = Chargement…
page-needs-webgl = Il faut WebGL2, absent ou désactivé dans ce navigateur. Essayez un navigateur plus récent, ou activez son accélération graphique.
page-cannot-start = Cette page n'a pas pu démarrer :
page-no-scripts = Cette page n'a pas pu démarrer : ses scripts ne se sont pas chargés. La connexion est peut-être coupée, ou il manque des fichiers au site.
page-from-a-file = Cette page ne fonctionne pas depuis un fichier. Placez son dossier sur un serveur web et ouvrez-la depuis celui-ci.
page-crashed = Cette page s'est arrêtée sur une erreur interne. Rechargez-la pour continuer.
page-lost-graphics = Le navigateur a retiré l'accès graphique à cette page. Rechargez-la pour continuer.
page-copy-this = Copiez ceci :

## Words that many screens use

ok = OK
back = Retour
close = Fermer
menu = Menu
play = Jouer
start = Démarrer
resume = Reprendre
restart = Relancer
share = Partager
skip = Passer
done = Terminé
pause = Pause
paused = En pause
off = Non
on = Oui
name = Nom
time = Temps
shop = Boutique
main-menu = Menu principal
full-game = Jeu complet
by-author = par { $author }
of-total = { $number } sur { $total }
either = { $first } ou { $second }
both = { $first } et { $second }
list = { $first }, { $second }
sentences = { $first } { $second }
percent = { $number } %
tap-to-carry-on = Cliquez ou touchez pour continuer
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
gems = { $count ->
    [one] { $count } gemme
   *[other] { $count } gemmes
}

## The title, the credits and the story

settings = Réglages
credits = Crédits
progress = Progression
quit = Quitter
story = Histoire
story-next = Suite
story-of-chapter = Histoire du chapitre { $number }
made-with = Créé avec Gullet
licence = Licence : { $licence }
from-game = tiré du jeu { $game }
puzzles-title = Casse-tête
puzzles-about = Un casse-tête de gravité
arenas-title = Arène
arenas-about = Une arène : mangez, grandissez, rusez
arenas-best = { $count ->
    [one] record : { $count } point
   *[other] record : { $count } points
}
reefs-title = Récif
reefs-about = Mangez et grandissez, jusqu'à 3
dive = Plonger

## Settings

music = Musique
effects = Effets
shadows = Ombres
shadows-simple = Simples
shadows-soft = Douces
resolution = Résolution
reduced-motion = Moins d'animation
ui-scale = Interface
scale-small = Petite
scale-normal = Normale
scale-large = Grande
full-screen = Plein écran
controls = Commandes
change-keys-and-buttons = Changer touches et boutons
change-keys = Changer les touches
steering = Direction
steering-gentle = Douce
steering-medium = Moyenne
steering-keen = Vive
game-speed = Vitesse du jeu
speed-half = Moitié
speed-slower = Réduite
speed-full = Normale
game-speed-remark = La vitesse du jeu vaut pour les arènes et les récifs hors ligne. Les casse-tête ne sont pas chronométrés.
vibration = Vibration
language = Langue
language-automatic = Automatique
save-or-restore = Sauver ou restaurer

## Keys and buttons

keys-and-buttons = Touches et boutons
keys = Touches
keys-game = Jeu
keys-player = Joueur
keys-first = Premier
keys-second = Deuxième
keys-third = Troisième
keys-slot-key = Touche
keys-slot-other-key = Autre touche
keys-slot-button = Bouton
keys-slot = { $slot } pour { $control } : { $bound }
keys-none = rien
keys-press = Appuyez…
keys-no-key = Aucune touche
keys-no-button = Aucun bouton
keys-reset = Rétablir les touches du jeu
keys-fixed = Échap, M, Start et Select ouvrent un menu, et le stick gauche sert toujours à se diriger.
keys-refused-menu = Cela ouvre le menu : rien n'a changé.
keys-refused-shortcut = Cette touche fait de toutes les autres des raccourcis : rien n'a changé.
keys-refused-stick = Le stick sert toujours à se diriger : rien n'a changé.
keys-refused-needs-button = Il faut ici un bouton de manette : rien n'a changé.
keys-refused-needs-key = Il faut ici une touche : rien n'a changé.
keys-of-player = { $control } (joueur { $number })
keys-swapped = { $key } servait pour « { $control } », qui passe sur { $other }.
keys-taken = { $key } servait pour « { $control } », qui n'a rien à la place.
keys-unbound = ce que vous associez à « { $control } »
keys-arrows = les flèches
keys-yours = vos touches
keys-the-button = « { $name } »
up = Haut
down = Bas
left = Gauche
right = Droite
boost = Turbo
dash = Sprint
accept = Valider
next-snake = Autre serpent
undo = Annuler
redo = Rétablir
hint = Indice
history = Historique
set-checkpoint = Poser un repère
go-to-checkpoint = Aller au repère
camera = Caméra
zoom-in = Zoomer
zoom-out = Dézoomer
key-light = Éclairage
previous-level = Niveau précédent
next-level = Niveau suivant
key-up = Flèche haut
key-down = Flèche bas
key-left = Flèche gauche
key-right = Flèche droite
key-page-up = Page préc.
key-page-down = Page suiv.
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-left-ctrl = Ctrl gauche
key-right-ctrl = Ctrl droite
key-space = Espace
key-enter = Entrée
key-backspace = Retour arr.
key-escape = Échap
key-tab = Tab
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
pad-south = Bouton du bas
pad-east = Bouton droit
pad-west = Bouton gauche
pad-north = Bouton du haut
pad-left-bumper = Tranche gauche
pad-right-bumper = Tranche droite
pad-left-trigger = Gâchette gauche
pad-right-trigger = Gâchette droite
pad-up = Croix haut
pad-down = Croix bas
pad-left = Croix gauche
pad-right = Croix droite
pad-start = Start
pad-select = Select
pad-stick = Stick

## Saved progress

your-progress = Votre progression
progress-may-be-lost = Votre progression aura peut-être disparu à votre prochaine visite.
progress-keep-a-copy = Gardez-en une copie dans un fichier, ou emportez-la sur un autre appareil.
progress-save = Enregistrer
progress-restore = Restaurer
progress-remark = La progression restaurée s'ajoute à ce que vous avez gagné ici. Vous pouvez aussi déposer le fichier sur le jeu.
progress-file-kind = Progression enregistrée
progress-saved = Votre progression est dans { $place }.
progress-not-saved = Impossible d'enregistrer votre progression dans un fichier : { $why }.
progress-restored = Votre progression est restaurée.
progress-not-restored = Impossible de restaurer { $file } : { $why }.
progress-newer = { $file } vient d'une version plus récente de Gullet.
among-downloads = { $file }, parmi vos téléchargements
file-unreadable = Impossible de lire { $file } : { $why }.
save-no-folder = Il n'y a pas de dossier de données. La progression ne sera pas enregistrée.
save-not-written = Impossible d'enregistrer la progression dans { $folder } : { $why }. Le jeu réessaiera.
save-unreadable = Impossible de lire { $file } : { $why }. En attendant, la progression n'est pas enregistrée.
save-newer = { $file } vient d'une version plus récente de Gullet. La progression ne sera pas enregistrée.
save-set-aside = Une sauvegarde abîmée a été mise de côté sous le nom { $file } ({ $why }). { $outcome }
save-backup-in-use = La dernière sauvegarde valide est utilisée.
save-starts-afresh = La progression repart de zéro.
save-empty = le fichier est vide
save-garbled = le fichier est tronqué ou illisible à la ligne { $line }
save-bad-part = sa partie « { $part } » n'a pas de sens
save-no-progress = le fichier ne contient aucune progression

## Links, and levels that cannot be played

edit-this-level = Modifier ce niveau
link-copied-level = Lien vers ce niveau copié.
link-copied-replay = Lien vers un replay copié.
link-leads-to = Il mène à { $site }
link-is-local = Il mène à { $site }, qui ne s'ouvre que sur cet ordinateur.
link-has-no-site = Il n'a pas de site : pour l'ouvrir, collez-le dans un jeu Gullet ou dans l'éditeur.
link-not-made = Il n'y a pas de lien, car { $why }.
link-not-sent = Impossible de l'envoyer à l'éditeur, car { $why }.
link-not-opened = Impossible d'ouvrir ce niveau : { $why }.
link-damaged = le lien est abîmé : il a peut-être été tronqué lors de la copie
link-too-large = le niveau est trop grand pour un lien
link-newer = le lien vient d'une version plus récente de Gullet
link-unreadable = le texte du niveau est illisible
clipboard-refused = Rien n'a été copié, car le navigateur refuse son presse-papiers à cette page.
pack-is-no-level = Ce fichier est celui d'un pack et ne contient aucun niveau.
problems-heading = Ce niveau a des problèmes
problems-mend = Corrigez le fichier et enregistrez-le : il se chargera ici tout seul.
problems-damaged = Ce niveau est abîmé et injouable. Demandez-en une nouvelle copie à la personne qui l'a créé.
problems-tell-them = Vous pouvez lui dire ceci :
problems-line = Ligne { $line } : { $cause }
problems-garbled = le fichier est tronqué ou illisible

## The map and the endings

map = Carte
map-locked-notice = Résolvez ou passez les niveaux précédents pour ouvrir celui-ci.
map-has-problems = Défectueux
map-helped = Avec aide
map-best-and-par = { $best } / par { $par }
map-best = Record { $best }
map-changed = Modifié depuis
map-locked = Verrouillé
map-par = Par { $par }
map-watch-level = Revoir votre record du niveau { $number }
map-watch = Revoir votre record
map-watch-key = { $key } : revoir
star-level = Niveau étoile
solved-of = { $solved ->
    [one] { $solved } résolu sur { $total }
   *[other] { $solved } résolus sur { $total }
}
ending-of-chapter = Fin du chapitre { $number }
ending-thanks = Merci d'avoir joué !
ending-the-end = Fin
ending-tally = { $solved }, avec { $stars }
go-on = Continuer
finish = Terminer
continue = Continuer

## In a puzzle

level = Niveau
par = par { $par }
at-checkpoint = repère
exit-open = La sortie est ouverte
exit-needs = Pour sortir : { $things }
to-full-game = Vers le jeu complet
to-map = Vers la carte
replay = Rejouer
moves-so-far = Coups joués
checkpoint-about = Un repère garde une position pour y revenir.
checkpoint-to = Coup { $move }
remove-checkpoint = Retirer le repère
step-back = Reculer
step-forward = Avancer
play-replay = Lecture
let-me-try = À mon tour
won-helped = Résolu, avec aide
won = Résolu !
won-perfectly = Parfait !
won-in-par = { $moves }, soit le par
won-over-par = { $moves }, pour un par de { $par }
hint-written = Indice { $number } sur { $total } : { $text }
hint-costs-star = Le prochain indice viendra du solveur et vous coûtera l'étoile.
hint-thinking = Réflexion…
hint-too-large = Cette position est trop complexe pour calculer un indice.
hint-failed = Pas d'indice, car le solveur a échoué : { $why }
hint-range = On gagne ainsi en { $moves }. Aucune solution n'en compte moins de { $least }.
hint-move = Essayez d'aller { $way }.
hint-move-snake = Essayez d'aller { $way } avec le serpent { $snake }.
hint-no-way = Impossible de gagner d'ici
hint-undos = { $count ->
    [one] Annulez { $count } coup pour retrouver la bonne voie
   *[other] Annulez { $count } coups pour retrouver la bonne voie
}
hint-go-back = Revenir
hint-won = Ce niveau est gagné.
hint-hopeless = Ce niveau est impossible à gagner.
way-up = vers le haut
way-down = vers le bas
way-left = vers la gauche
way-right = vers la droite
death-ouch = Aïe !
death-spikes = Les pics, ça pique
death-tile = Tomber sur { $tile } est mortel
death-glub = Gloups !
death-water = Ces serpents ne savent pas nager
death-dizzy = Quel tournis !
death-endless = Cette chute ne finirait jamais
death-whoops = Oups !
death-void = Le sol est bien loin
jump-blocked = L'autre bout du portail est bloqué par { $obstacle }.

## The controls of a puzzle

help-move = Bouger
help-walk = Aller à une case
help-undo = Annuler (maintenir : plus)
help-swipe = Balayage ou flèches
help-pad = Croix, stick gauche
help-click = Cliquez dessus
help-tap = Touchez-la
help-tap-or-swap = Touchez-le, ou les deux flèches
help-back-arrow = Flèche arrière
help-forward-arrow = Flèche avant
help-round-arrow = Flèche ronde
help-bulb = Ampoule
help-flag = Drapeau
help-cube = Cube
help-pinch = Pincez ; deux doigts déplacent
help-menu-keys = Échap ; M pour l'accueil
help-bars = Trois barres
help-orbit-mouse = Faire glisser tourne maintenant la caméra. Zoomez avec la molette.
help-orbit-touch = Balayer tourne maintenant la caméra. Bougez avec les boutons fléchés.
lesson-choose-keys = Choisissez un serpent avec { $next }, { $confirm } ou un clic. Tous doivent sortir.
lesson-choose-touch = Touchez un serpent pour le choisir. Tous doivent sortir.
lesson-choose-pad = Choisissez un serpent avec { $confirm }. Tous doivent sortir.
lesson-move-keys = Bougez avec { $keys }.
lesson-move-touch = Balayez ou touchez les flèches pour bouger.
lesson-move-pad = Bougez avec la croix ou le stick.
lesson-back-arrow = la flèche arrière
lesson-bulb = l'ampoule
lesson-eat = Mangez le fruit !
lesson-exit = Rejoignez la sortie !
lesson-undo-and-hint = Annulez un coup avec { $undo }, et demandez un indice avec { $hint }.
lesson-undo = Annulez un faux pas avec { $undo }.
lesson-eat-all = Mangez tous les fruits pour ouvrir la sortie.
lesson-exit-shut = La sortie est encore fermée.
lesson-exit-open = La sortie est ouverte ! Rejoignez-la.

## Tiles: their names, their names in a sentence, and what they do

tile-wall = Mur
tile-air = Air
tile-fruit = Fruit
tile-spikes = Pics
tile-portal = Portail
tile-water = Eau
tile-exit = Sortie
tile-bricks = Briques
tile-platform = Plateforme
tile-bridge = Pont
tile-dirt = Terre
tile-cloud = Nuage
tile-rubble = Gravats
tile-gate = Grille
tile-door = Porte
tile-plate = Dalle
tile-goal = Cible
tile-key = Clé
tile-vine = Liane
tile-net = Filet
tile-mushroom = Champignon
tile-fire = Feu
tile-ring = Anneau
noun-wall = un mur
noun-air = de l'air
noun-fruit = un fruit
noun-spikes = des pics
noun-portal = un portail
noun-water = de l'eau
noun-exit = une sortie
noun-snake = un serpent
noun-block = un bloc
noun-edge = le bord du niveau
noun-defined = la case « { $name } »
rule-line = { $name } : { $rules }
rule-nothing = Ne fait rien.
rule-portal = Ce qui entre d'un côté ressort de l'autre.
rule-holds = Ce qui s'y trouve ne peut pas tomber.
rule-kills-all = Tout ce qui tombe dessus est perdu.
rule-kills-snakes = Un serpent qui tombe dessus meurt.
rule-kills-blocks = Un bloc qui tombe dessus est perdu.
rule-grows = Un serpent qui en mange s'allonge.
rule-shrinks = Un serpent qui en mange raccourcit.
rule-vanishes = Disparaît { $when }.
rule-becomes = Devient { $tile } { $when }.
rule-when-entered = quand quelque chose y entre
rule-when-left = quand quelque chose a fini d'y passer
rule-when-stepped-off = quand quelque chose en descend
rule-air-while = S'efface tant que { $condition }.
rule-air-unless = N'est là que tant que { $condition }.
rule-exit-needs = La sortie ne s'ouvre que lorsque { $condition }.
rule-if-gone = toutes les cases « { $name } » ont disparu
rule-if-snake = chaque case « { $name } » porte un serpent
rule-if-block = chaque case « { $name } » porte un bloc
rule-if-body = chaque case « { $name } » porte quelque chose
rule-works = Actionne { $tiles }.
rule-stops = Arrête { $what }.
rule-stops-going = Arrête { $what } si le mouvement va { $ways }.
rule-stops-not-snakes = Arrête { $what }, et laisse passer les serpents.
rule-stops-not-blocks = Arrête { $what }, et laisse passer les blocs.
rule-stops-not-steps = Arrête { $what }, mais un serpent peut y entrer.
rule-everything = tout
rule-things = les objets
rule-snakes = les serpents
rule-blocks = les blocs
rule-steps = l'avancée d'un serpent
rule-steps-and-falling = l'avancée d'un serpent et { $things } qui tombent
rule-not-falling = { $things } qui ne tombent pas
rule-falling-or-pushed = { $things } qui tombent ou sont poussés
rule-pushed = { $things } qui sont poussés
rule-falling = { $things } qui tombent
rule-jumping = { $things } qui sortent d'un portail

## The daily puzzle

daily = Défi du jour
daily-today = Défi du jour
daily-mon = Défi de lundi
daily-tue = Défi de mardi
daily-wed = Défi de mercredi
daily-thu = Défi de jeudi
daily-fri = Défi de vendredi
daily-sat = Défi de samedi
daily-sun = Défi de dimanche
daily-earlier = { $title }, pas celui du jour
daily-streak = { $count ->
    [one] Série : { $count } jour
   *[other] Série : { $count } jours
}
daily-solved = Vous avez résolu le défi du jour. { $streak }.
daily-for-everyone = Tout le monde a ce défi aujourd'hui. { $streak }.
daily-copied = Résultat copié. Il ne dévoile aucun de vos coups.
daily-result = { $game }, défi du { $date }
daily-over-par = Résolu, { $count } au-dessus du par
daily-in-par = Résolu dans le par
daily-in-a-row = { $count ->
    [one] { $count } jour de suite
   *[other] { $count } jours de suite
}

## Playtests

save-playtest = Enregistrer mon test
playtest-heading = Votre test
playtest-empty = Rien à enregistrer pour l'instant : jouez d'abord un niveau.
playtest-send = Enregistrez-le dans un fichier, et envoyez celui-ci à { $recipient }.
playtest-designer = la personne qui a créé le jeu
playtest-contents = Il contient les niveaux joués, vos coups, annulations, indices et temps, et ce que vous ajoutez ici. Rien n'est envoyé automatiquement.
playtest-save = Enregistrer
playtest-copy-address = Copier l'adresse
playtest-copied = Adresse copiée.
playtest-optional = Si vous voulez
playtest-rating = Note
playtest-note = Avis
playtest-question = Qu'en avez-vous pensé ?
playtest-saved = Enregistré sous { $place }. Envoyez-le à { $recipient }.
playtest-not-saved = Impossible d'enregistrer le test : { $why }.

## A run in an arena or a reef

run-ended = Partie terminée
game-over = Fin de partie
end-the-run = Finir la partie
ask-end = Finir cette partie ?
yes-end = Oui, finir
ask-restart = Recommencer ?
yes-restart = Oui, relancer
keep-playing = Continuer
you-keep = Vous gardez vos gains, mais pas votre taille.
score = Score { $score }
new-best = Nouveau record : { $score } !
mission-done = { $mission } : réussi !
buy = Acheter { $name }
colour-of = { $part } : { $colour }
colour-cyan = cyan
colour-blue = bleu
colour-violet = violet
colour-purple = pourpre
colour-pink = rose
colour-red = rouge
colour-orange = orange
colour-yellow = jaune
colour-lime = citron vert
colour-mint = menthe
colour-teal = bleu canard
colour-brown = marron
colour-grey = gris
colour-white = blanc

## An arena or a reef with a goal

goal-checkpoints = { $count ->
    [one] Passer la porte
   *[other] Passer { $count } portes dans l'ordre
}
goal-zone = Tenir la zone { $count } s
goal-last-alive = Survivre à tous les autres
goal-rival = Piéger le rival
goal-named-rival = Piéger { $name }
goal-place = Atteindre le drapeau
goal-team-score = Marquer { $count } en équipe
goal-time-limit = Temps limite : { $count } s
goal-won = Médaille : { $medal } !
goal-out-of-time = Temps écoulé
goal-reached = Atteint
whole-seconds = { $count } s
seconds-and-tenths = { $seconds },{ $tenths } s
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
retry = Réessayer
watch = Revoir

## Arenas

arenas-bots = Nouille, Serpentin, Tortillon, Spaghetti, Bretzel, Lacet, Glouton, Zigzag, Coquillette, Boa Constructo, Monty Piton, Grignote, Ficelle, Gloups, Scoubidou, Réglisse, Gribouille, Merguez, Sssacha, Miette, Tire-bouchon, Aspic-nique, Cobracadabra, Chipolata
arena-number = Arène { $number } sur { $total }
arena-best = record : { $score }
arena-you = Vous
arena-length = Longueur { $length }
arena-waiting = En attente d'une place libre
arena-feast = Un festin ! Suivez l'étoile
arena-crowned = La couronne est à vous, et votre tête est mise à prix
arena-toppled = Vous avez détrôné le leader !
arena-bounty = prime de { $count }
arena-you-got = Vous avez eu { $name } !
arena-ran-into = Vous avez percuté { $name }
arena-head-on = Vous avez heurté { $name } de front
arena-red-walls = Les murs rouges sont mortels
arena-unlocked = Débloqué : { $things } !
arena-earned-spin = Vous gagnez un tour gratuit !
arena-top-score = Record
arena-figure-length = Longueur
arena-best-rank = Meilleur rang
arena-kills = Victimes
arena-coins = Pièces
arena-start-bigger = Départ géant
arena-free = { $count ->
    [one] { $count } gratuit
   *[other] { $count } gratuits
}
arena-magnet = Aimant : la nourriture vient à vous
arena-double = Score doublé
arena-speed = Turbo gratuit
arena-wide-view = Vue large
arena-steer-keys = Dirigez-vous avec la souris, { $keys }.
arena-steer-touch = Glissez un pouce n'importe où pour vous diriger.
arena-steer-pad = Dirigez-vous avec le stick gauche.
arena-boost-click = le clic ou { $key }
arena-boost-touch = l'éclair ou un second doigt
arena-boost = { $count ->
    [one] Maintenez { $control } pour le turbo. Il coûte { $count } point par seconde.
   *[other] Maintenez { $control } pour le turbo. Il coûte { $count } points par seconde.
}
arena-lesson-eat = Mangez pour grandir, et ne touchez pas les autres serpents avec la tête.
arena-lesson-hunt = Amenez les autres à percuter votre corps, et mangez ce qu'ils laissent.
arena-lesson-coins = Vos exploits rapportent des pièces, pour acheter des peaux et des thèmes.
arena-mission-meals = { $count ->
    [one] Manger { $count } bouchée
   *[other] Manger { $count } bouchées
}
arena-mission-score = { $count ->
    [one] Marquer { $count } point en une partie
   *[other] Marquer { $count } points en une partie
}
mission-seconds = { $count ->
    [one] Survivre { $count } seconde
   *[other] Survivre { $count } secondes
}
arena-mission-kills = { $count ->
    [one] Éliminer { $count } serpent
   *[other] Éliminer { $count } serpents
}
arena-mission-power-ups = Ramasser { $count } bonus
arena-mission-feast = { $count ->
    [one] Manger { $count } bouchée aux festins
   *[other] Manger { $count } bouchées aux festins
}
arena-mission-crown = Porter la couronne { $count } s
arena-mission-bounties = { $count ->
    [one] Détrôner { $count } leader
   *[other] Détrôner { $count } leaders
}

## Teams

team-blue = Bleus
team-orange = Orange
team-pink = Roses
team-green = Verts
team-wins = Les { $team } gagnent !
team-next-round = Manche suivante dans { $count } s

## An arena's shop and wheel

skins = Peaux
skin-editor = Créer une peau
themes = Thèmes
lucky-wheel = Roulette
shop-try-on = Choisissez pour essayer
shop-needs-coins = { $count ->
    [one] Encore { $count } pièce pour { $name }
   *[other] Encore { $count } pièces pour { $name }
}
shop-not-for-sale = Pas à vendre.
shop-in-use = En service
shop-yours = À vous
shop-needs-score = Score de { $score }
shop-needs-kills = Victimes : { $kills } sur { $total }
shop-needs-minutes = { $count ->
    [one] Survivre { $count } minute
   *[other] Survivre { $count } minutes
}
pattern-plain = Uni
pattern-stripes = Rayures
pattern-bands = Bandes
pattern-fade = Dégradé
pattern-tricolour = Tricolore
first-colour = Couleur 1
second-colour = Couleur 2
third-colour = Couleur 3
item-cyan = Cyan
item-bumblebee = Bourdon
item-candy-cane = Sucre d'orge
item-sunset = Crépuscule
item-deep-sea = Abysses
item-neapolitan = Napolitain
item-mint-chip = Menthe-choco
item-gold-bar = Lingot d'or
item-tiger = Tigre
item-coral = Corail
item-glacier = Glacier
item-my-design = Ma création
item-each-arenas-own = Selon l'arène
item-midnight = Minuit
item-lawn = Pelouse
item-cellar = Cave
item-engine-room = Machinerie
item-dunes = Dunes
wheel-spin = Tourner
wheel-free-spin = { $count ->
    [one] Survivez { $count } seconde pour un tour gratuit
   *[other] Survivez { $count } secondes pour un tour gratuit
}
wheel-won = Vous gagnez { $prize } !
wheel-won-skin = la peau { $name }
wheel-won-starts = { $count ->
    [one] { $count } départ géant
   *[other] { $count } départs géants
}
wheel-coins = pièces
wheel-bigger = Géant
wheel-new = Nouvelle
wheel-skin = peau

## Playing online

play-online = Jouer en ligne
play-offline = Jouer hors ligne
online-server = Serveur
online-address = Son adresse
online-default-name = Serpent
online-join = Rejoindre
online-joining = Connexion…
online-rejoin = Revenir
online-own-save = La page de ce serveur garde ses propres pièces et peaux, à part de celles de toute autre copie du jeu.
online-goes-on = La partie continue
online-invite = Copier une invitation
online-invited = Adresse copiée : { $address }. Quiconque l'ouvre vous rejoint.
online-invited-locally = Adresse copiée : { $address }. Elle ne fonctionne que sur cet ordinateur. Il faut aux autres une adresse affichée par le serveur à son démarrage.
online-people = { $count ->
    [1] Juste vous
   *[other] { $count } personnes
}
online-ping = Ping { $count } ms
online-joined = { $name } arrive
online-left = { $name } s'en va
online-got = { $killer } a eu { $victim }
online-lost = Connexion perdue
online-bad-address = Une adresse de serveur ressemble à { $example }.
online-bad-scheme = Une adresse commence par http:// ou https://, pas par { $scheme }://.
online-refused-by-browser = Le navigateur refuse cette adresse ; une page en https ne peut rejoindre qu'un serveur en https.
online-unreachable = Aucun serveur Gullet n'est joignable à cette adresse.
online-cut = La connexion au serveur a été coupée.
online-no-answer = Le serveur ne répond pas.
online-bad-reply = Le serveur a envoyé quelque chose que ce jeu ne comprend pas.
online-bad-request = Un message n'a pas été compris.
online-other-version = Le serveur utilise la version { $server } du protocole, et ce jeu la version { $game } : mettez à jour le plus ancien.
online-long-name = { $count ->
    [one] Un nom compte au plus { $count } caractère.
   *[other] Un nom compte au plus { $count } caractères.
}
online-full = Le serveur est plein.
online-stopping = Le serveur s'arrête.
online-silent = Le serveur est resté trop longtemps sans nouvelles de ce jeu.
online-slow = La connexion est trop lente pour suivre.
online-flooding = Ce jeu a envoyé trop de messages.

## Reefs

reefs-story = Un requin a dévasté le récif. Mangez, grandissez, et rendez-lui la vie avec vos gemmes.
reefs-story-with-no-shop = Mangez les poissons plus petits, et grandissez autant que possible.
reefs-restored-story = Ce récif revit, et son Golem veille. Mangez, et grandissez comme jamais.
reefs-first-fish = Ivi
reefs-second-fish = Neo
reefs-third-fish = Tod
reef-number = Récif { $number } sur { $total }
reef-best = taille record : { $size }
reef-restored = restauré à { $percent } %
reef-turn = Tournez votre écran
reef-sideways = { $game } se joue à l'horizontale. Le jeu attend que cette fenêtre soit plus large que haute.
reef-leave = Quitter
reef-players = Joueurs
reef-player-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
reef-player = Joueur { $number }
reef-how-many = Combien
reef-one = Un
reef-two = Deux
reef-three = Trois
reef-versus = S'entredévorer
reef-touch = Tactile
reef-joystick = Joystick
reef-follow = Suivre le doigt
reef-set-up = Régler
reef-fish = Poisson
reef-body = Corps
reef-markings = Motifs
reef-balanced = Équilibré
reef-nimble = Agile
reef-fast = Rapide
reef-devices = Les manettes vont aux joueurs dans l'ordre. La souris est au joueur 3. En solo, tout est à vous.
reef-open-shop = Ouvrir la boutique
reef-restart = Relancer la partie
reef-record = Record { $size }
reef-back-in = { $name } revient dans { $count }
reef-out = { $name } est hors jeu
reef-back = { $name } est de retour
reef-frenzy = Frénésie ×{ $times }
reef-next-stage = { $stage } à la taille { $size }
reef-stage-grown = Adulte
reef-new-stage = Nouveau stade : { $stage } !
reef-draws-gems = { $name } attire désormais les gemmes
reef-shark-at = Mordez le requin dès { $size }
reef-shark-bites = { $count ->
    [one] Requin : encore { $count } morsure
   *[other] Requin : encore { $count } morsures
}
reef-shark-bitten = { $count ->
    [one] Mordu ! Encore { $count } morsure
   *[other] Mordu ! Encore { $count } morsures
}
reef-shark-beaten = Le requin est vaincu
reef-shark-driven-off = Le requin est en fuite !
reef-shark-wary = Laissez passer les mâchoires, puis mordez le flanc du requin !
reef-shark-warning = Requin ! Quittez la bande rouge
reef-size = Taille
reef-gems = Gemmes
reef-fate = { $name } { $fate }.
reef-eaten-by-fish = s'est fait manger par un poisson de taille { $size }
reef-eaten-by = s'est fait manger par { $name }
reef-mined = a touché une mine
reef-met-shark = a croisé le requin
reef-swims-on = nage toujours
reef-draw = Égalité
reef-wins = { $name } gagne !
reef-standing = { $place }. { $name }, taille { $size }, { $meals } repas, { $fate }
reef-rules = Mangez les poissons au nombre plus petit, dans un rond. Évitez les rouges à pointes, les mines et le requin.
reef-swim-follow = Votre poisson suit votre doigt.
reef-swim-drag = Glissez dans la partie gauche pour nager.
reef-swim-zones = Chacun glisse le doigt dans sa partie de l'écran.
reef-swim-pad = Nagez avec le stick gauche.
reef-swim-keys = Nagez avec { $first }, { $second } ou la souris.
reef-swim-seat = { $name } : { $keys }.
reef-dash-touch = { $name } peut sprinter : touchez avec un autre doigt
reef-dash-key = { $name } peut sprinter : appuyez sur { $key }
reef-lesson-gems = Attrapez les gemmes que lâchent vos proies. À la boutique, elles font revivre le récif.
reef-lesson-frenzy = Mangez vite pour entrer en frénésie et multiplier les gemmes.
reef-mission-meals = { $count ->
    [one] Manger { $count } poisson
   *[other] Manger { $count } poissons
}
reef-mission-size = Atteindre la taille { $count }
reef-mission-gems = { $count ->
    [one] Gagner { $count } gemme
   *[other] Gagner { $count } gemmes
}
reef-mission-frenzy = Atteindre une frénésie ×{ $count }
reef-mission-bites = { $count ->
    [1] Mordre le requin
   *[other] Mordre le requin { $count } fois
}

## A reef's shop and ending

ware-owned = Dans le récif
ware-owned-long = Déjà dans le récif
ware-waits = { $price }, après tout le reste
ware-waits-long = Achetez d'abord tout le reste
ware-lacking = { $price }, encore { $count }
ware-lacking-long = { $count ->
    [one] Encore { $count } gemme pour { $name }
   *[other] Encore { $count } gemmes pour { $name }
}
ware-golem = Tête du Golem de pierre
ware-golem-short = le Golem
ware-golem-about = Le vieux gardien du récif. Éveillé, il rend le requin rare.
ware-seagrass = Herbier
ware-seagrass-about = De courts brins verts.
ware-kelp = Varech
ware-kelp-about = De hautes algues ondulantes.
ware-staghorn = Acropore
ware-staghorn-about = Un corail ramifié.
ware-anemone = Anémone
ware-anemone-about = De doux tentacules roses.
ware-fan = Gorgone
ware-fan-about = Un éventail de mer pourpre.
ware-sponge = Éponge
ware-sponge-about = Des tubes jaunes.
ware-clam = Bénitier
ware-clam-about = Un coquillage géant et sa perle.
ware-amphora = Amphore
ware-amphora-about = Les jarres d'une épave.
ware-chest = Coffre
ware-chest-about = Un coffre plein d'or.
ware-starfish = Étoile de mer
ware-starfish-about = Elle vit sur le fond.
ware-crab = Crabe
ware-crab-about = Il trottine de-ci de-là.
ware-jellyfish = Méduse
ware-jellyfish-about = Elle dérive, sans jamais piquer.
ware-turtle = Tortue
ware-turtle-about = Elle fait le tour du récif.
perk-none = Les couleurs reviennent.
perk-speed = Vous nagez plus vite.
perk-early-dash = Vous sprintez dès le départ.
perk-quick-dash = Votre sprint se recharge plus vite.
perk-early-magnet = Attire les gemmes dès le départ.
perk-more-gems = Plus de proies lâchent une gemme.
perk-long-frenzy = La frénésie dure plus longtemps.
perk-cover = Les chasseurs vous repèrent plus tard.
reef-lives = Le récif revit
reef-heroes = { $count ->
    [1] Sans aucune aide, { $names } a fait revenir chaque algue et chaque coquillage.
   *[other] { $names } ont fait revenir chaque algue et chaque coquillage.
}
reef-golem-watches = Tant que le Golem veille, le requin osera rarement venir.
reef-best-size = Taille record
reef-gems-spent = Dépenses
reef-missions = Missions
reef-on-to = Cap sur { $reef }
reef-swim-on = Nager encore
