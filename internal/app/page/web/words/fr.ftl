### Every word of the page, in French. A language model translated it from en.ftl.

## Cards

# The endings of a noun, and of an adjective that follows the shape.
plural = { $count ->
        [one] {""}
       *[other] s
    }
ending = { $shape ->
        [squiggle] e
       *[other] {""}
    }{ plural }
card = { $count ->
        [one] un{ ending }
       *[other] { $count }
    } { $shape ->
        [oval] ovale
        [rectangle] rectangle
        [diamond] losange
       *[squiggle] vague
    }{ plural } { $color ->
        [red] rouge{ plural }
        [green] vert{ ending }
       *[purple] mauve{ plural }
    } { $shading ->
        [solid] plein{ ending }
        [striped] hachuré{ ending }
       *[open] vide{ plural }
    }
some-card = une carte
card-number = Carte { $id }
cards = Cartes
the-table = La table
feature = { $feature ->
        [count] Nombre
        [color] Couleur
        [shading] Remplissage
       *[shape] Forme
    }
feature-value = { $value ->
        [red] rouge
        [green] vert
        [purple] mauve
        [solid] plein
        [striped] hachuré
        [open] vide
        [oval] ovale
        [diamond] losange
        [rectangle] rectangle
        [squiggle] vague
       *[other] { $value }
    }
shared-value = { $value ->
        [1] ont un symbole
        [2] ont deux symboles
        [3] ont trois symboles
        [red] sont rouges
        [green] sont vertes
        [purple] sont mauves
        [solid] sont pleines
        [striped] sont hachurées
        [open] sont vides
       *[other] ont des { feature-value }s
    }
feature-fails = Deux { shared-value }, mais pas la troisième.
feature-same = Les trois { shared-value }.
feature-different = { feature } : les trois sont différentes.
feature-in-doubt = { feature } : { $verdict ->
        [stands] toutes pareilles ou toutes différentes.
        [fails] deux sont pareilles, mais pas la troisième.
       *[cannot-tell] cela dépend d’une carte incertaine.
    }

## Doubts, and what is out of play

doubt = { $reason ->
        [cut-off-by-the-frame] en partie hors de l’image
        [partly-covered] en partie sous quelque chose
        [under-glare] sous un reflet
        [too-small-to-read] trop loin pour la lecture
        [read-the-same-as-another-card] en double
        [washed-out-by-too-much-light] sous trop de lumière
        [perhaps-out-of-play] peut-être hors jeu
       *[hard-to-make-out] dans le flou
    }
remedy = { $reason ->
        [cut-off-by-the-frame] reculez la caméra
        [partly-covered] enlevez ce qui gêne
        [under-glare] inclinez la caméra
        [too-small-to-read] rapprochez la caméra
        [read-the-same-as-another-card] vérifiez, car chaque carte est unique
        [washed-out-by-too-much-light] baissez l’exposition, sans filtre
        [perhaps-out-of-play] groupez les cartes en jeu et éloignez les autres
       *[hard-to-make-out] éclairez, rapprochez-vous et ne bougez pas
    }
why-aside = { $reason ->
        [on-a-pile] sur une pile
        [not-the-size-of-the-cards-in-play] pas de la taille des cartes en jeu
        [on-something-other-than-the-table] ailleurs que sur la table
        [face-down] face cachée
        [set-aside-by-a-player] mise de côté à la main
       *[apart-from-the-layout] à l’écart des autres
    }
these-cards = { $count ->
        [one] La carte { $ids } est
       *[other] Les cartes { $ids } sont
    }
cards-doubt = { these-cards } { doubt } : { remedy }.
some-cards-doubt = { $count ->
        [one] Une carte est
       *[other] { $count } cartes sont
    } { doubt } : { remedy }.
cards-aside = { these-cards } hors jeu : { why-aside }.
card-doubt = Elle est { doubt }. Lecture : { $holds }.
picture-doubt = { $reason ->
        [black-and-white-so-color-cannot-be-read] L’image est trop sombre ou sans couleur : dégagez l’objectif, éclairez, et ôtez tout filtre.
        [from-a-file-that-seems-damaged] Le fichier semble abîmé : recopiez-le, ou prenez une autre photo.
        [too-busy-to-search-in-full] L’image est trop chargée : ne cadrez que les cartes.
       *[other] L’image est difficile à lire : éclairez, et ne bougez pas.
    }
no-cards-advice = Dirigez la caméra vers des cartes face visible.
one-card-short = { $cards } cartes sont en jeu : en manque-t-il une, ou est-elle face cachée ?
place = Carte { $id }, { $holds }
place-aside = hors jeu : { why-aside }
place-unreadable = illisible : { doubt }
place-doubtful = { $card }, ou peut-être { $other }
advice-the-camera-is-too-far = La caméra est trop loin : rapprochez-la, pour que les cartes remplissent l’image.
advice-the-view-is-too-flat = La vue est trop rasante : montez la caméra et inclinez-la vers le bas.

## Hints and verdicts

no-cards = Aucune carte trouvée
cards-read = { $cards ->
        [one] { $cards } carte lue
       *[other] { $cards } cartes lues
    }{ $unreadable ->
        [0] {""}
        [one] , 1 illisible
       *[other] , { $unreadable } illisibles
    }
set-count = { $sets ->
        [0] Aucun set
        [one] 1 set
       *[other] { $sets } sets
    }
sets-certain = { set-count } { $cards ->
        [one] avec cette seule carte
       *[other] parmi ces { $cards } cartes
    }
sets-uncertain = { set-count } parmi les cartes lues, mais ce n’est pas sûr
hint-sure = { $count ->
        [1] Une carte d’un set : { $cards }
        [2] Deux cartes d’un set : { $cards }
       *[3] Un set : { $cards }
    }
hint-doubtful = { $count ->
        [3] Peut-être un set : { $cards }
       *[other] Peut-être dans un set : { $cards }
    }
verdict = { $verdict ->
        [stands] Set
        [fails] Pas un set
       *[cannot-tell] Impossible de dire si c’est un set
    }
no-set-verdict = { $verdict ->
        [stands] Exact : il n’y a pas de set
        [fails] Il y a un set : cherchez encore
       *[cannot-tell] Impossible de dire s’il y a un set
    }
last-card = Dernière carte
last-card-makes-set = La dernière carte : { $card }. Elle forme un set.
last-card-makes-none = La dernière carte : { $card }. Elle ne forme pas de set.
last-card-unknown = On ne connaîtra la dernière carte que lorsque la table sera lue à coup sûr.
last-card-assumes = Cela suppose que toutes les cartes prises formaient des sets.
last-card-uncertain = C’est vrai si la table est bien lue, ce qui n’est pas sûr.

## A photo, or a live table

live = En direct
reading = Lecture des cartes…
waiting-for-reading = En attente d’une nouvelle image…
next-hint = { $level ->
        [count] Combien de sets ?
        [one] Voir une carte
        [two] Voir la deuxième
        [set] Voir le set
        [all] Voir tous les sets
       *[none] C’est tout
    }
no-set = Pas de set !
clear = Effacer
hide = Masquer
call-prompt = Touchez trois cartes pour les vérifier, ou une seule pour la corriger.
chosen-cards = Cartes choisies
sets = Sets
sets-found = Sets trouvés
show-set = Set { $letter } : { $cards }. Le voir seul
show-doubtful-set = Set { $letter }, incertain : { $cards }. Le voir seul
too-many-sets = Il y a trop de sets pour tous les dessiner : touchez-en un pour le voir.
puzzle = Casse-tête
leave-puzzle = Quitter le casse-tête
puzzle-prompt = Trouvez chaque set. Touchez ses trois cartes pour le cocher.
puzzle-found = { $found ->
        [one] 1 set trouvé
       *[other] { $found } sets trouvés
    }
puzzle-progress = { puzzle-found } sur { $sets }
puzzle-progress-uncertain = { puzzle-found } sur { $sets }, mais la lecture des cartes n’est pas sûre
puzzle-solved = Résolu : { $sets } sur { $sets }
puzzle-found-before = Ce set a déjà été trouvé
cards-as-read = Les cartes lues
other-photos = Autres photos
corrections = { $count ->
        [0] Telle que lue
        [one] 1 correction
       *[other] { $count } corrections
    }

## Correcting cards

change = Modifier
change-card = Modifier la carte { $id }
add-card = Ajouter une carte oubliée
missed-card = Une carte oubliée
not-a-card = Pas une carte
in-play = En jeu
out-of-play = Hors jeu
complete-the-set = Compléter le set
save = Valider
name-every-feature = Choisissez le nombre, la couleur, le remplissage et la forme de chaque carte.
name-the-others = Indiquez d’abord les deux autres cartes.
table-changed = La table a changé entre-temps : touchez de nouveau la carte.

## The first screen

home = Accueil
welcome = Calez le téléphone près de la table et jouez à SET. Il compte les points.
privacy = { $state ->
        [offline] Fonctionne hors ligne. Aucune image ne quitte cet appareil.
        [online] Aucune image ne quitte cet appareil. Ce navigateur ne peut pas garder l’appli hors ligne.
       *[loading] Aucune image ne quitte cet appareil.
    }
translated = Traduit par un modèle de langage.
install = Installer
export-before-install = Vers l’écran d’accueil ? Exportez d’abord vos parties
update = Mettre à jour l’appli
go-on = Reprendre la partie
new-game = Nouvelle partie
just-ask = Ou demandez simplement : y a-t-il un set ?
take-photo = Prendre une photo
pick-photo = Choisir une photo
sample = Exemple
last-photo = Dernière photo

## Before a game

who-plays = Qui joue ?
player-number = Joueur { $number }
add-player = Ajouter quelqu’un
remove-player = Retirer le joueur { $number }
solo-rules = En solo, toutes les prises sont à vous, et chaque ajout de trois cartes vaut une pénalité.
deck = Cartes
deck-choice = { $deck ->
        [junior] Les 27 Junior
       *[standard] Les 81 cartes
    }
no-penalty-choice = Une erreur ne coûte rien
head-start-choice = Des points d’avance
calls-choice = Annoncer « Set ! » avec un bouton avant de prendre
call-time = secondes pour prendre, ou un point en moins
midway-choice = La partie a déjà commencé
to-aim = Ensuite : cadrer la table
aim = Cadrage
aim-first = Calez le téléphone près de la table
stand = { $stand ->
        [mug] Dans une tasse
        [box] Sur la boîte du jeu
       *[laptop] Un portable, écran penché
    }
use-front-camera = Prendre la caméra avant, pour que tous voient le score
wrong-deck = { $deck ->
        [junior] Toutes ces cartes sont pleines : est-ce le jeu Junior ?
       *[standard] Ces cartes ne sont pas toutes pleines : est-ce le jeu complet ?
    }
where-sits = Où s’assoit { $name } ?
seat-advice = Tenez une main au-dessus des cartes, ou touchez ce côté de l’image.
seat-check = Chaque nom est-il du bon côté de l’image ? Sinon, touchez-le, puis touchez le bon côté.
deal-again = Distribuez : la partie démarre toute seule
aim-ready = Prêt : { $cards } cartes lues
aim-advice = Laissez la place pour trois cartes de plus, et écartez les cartes gagnées.
start-game = Commencer la partie

## The camera

source-title = Caméra ou vidéo
camera-number = Caméra { $number }
recorded-video = Une vidéo enregistrée…
camera-failure = { $failure ->
        [NotAllowedError] La caméra n’est pas autorisée : autorisez-la dans les réglages du navigateur pour cette page.
        [NotFoundError] Cet appareil n’a pas de caméra : choisissez plutôt une vidéo.
        [NotReadableError] Un autre programme utilise la caméra : fermez-le.
        [SecurityError] Les navigateurs n’autorisent la caméra qu’en HTTPS : lancez setcv sans --tls=false, et scannez le nouveau code.
       *[other] Impossible d’ouvrir la caméra ({ $failure }).
    }
try-again = Réessayer
choose = Choisir
other-source = Autre source
choose-again = Pour continuer, choisissez de nouveau { $name }.
cannot-play = Impossible de lire { $name } : ce navigateur ne connaît pas ce format.
video-ended = La vidéo est terminée.
no-wake-lock = Ce navigateur ne garde pas l’écran allumé : désactivez le verrouillage automatique.
camera-control = { $control ->
        [pause] Pause ou lecture
        [snapshot] Enregistrer l’image
        [next] Caméra suivante
       *[quit] Quitter setcv
    }
paused = En pause
camera-lost = Pas d’image : réouverture de la caméra.
no-other-camera = Il n’y a pas d’autre caméra.
opening-camera = Ouverture de { $name }…
watching-camera = { $name } est en marche.
snapshot-saved = { $name } est enregistré.

## A game

game = Partie
deck-count = Pioche { $cards }
cards-due = { $cards } à poser
penalties = { $count ->
        [one] 1 pénalité
       *[other] { $count } pénalités
    }
wait = Attendez
not-being-read = La table n’est pas lue.
play = À vous !
play-advice = { $seconds ->
        [0] Prenez un set dès que vous le voyez.
       *[other] Appuyez sur votre bouton dès que vous voyez un set, et prenez-le en { $seconds } secondes.
    }
scores = Scores
pace = Ce set { $time }
personal-best = Record { $time }
player-score = { $name } { $score }
take-credited = { $verdict } : { $name }{ $points ->
        [1] {"\u00a0"}+1
        [-1] {"\u00a0"}−1
       *[0] {""}
    }
take-whose = { $verdict }. À qui ?
take-unsettled = Est-ce un set ?
take-struck = Annulée
say-wrong-call = { $title }. { $reason }
revised = Corrigé : { $scores }
undone = Annulé
tap-the-player = Touchez le nom de qui l’a pris.
say-whose = Attribuer
nobody = Personne
look = Voir
it-is-a-set = Set
it-is-no-set = Pas un set
stalled = Aucune carte n’arrive. La partie est-elle finie ?
never-dealt = { $count ->
        [0] {""}
       *[other] Jamais distribué : { $cards }.
    }
foreign-card = Une carte n’est pas de ce jeu : { $cards }. Retirez-la, ou corrigez-la.
twin-card = Une carte est sur la table et dans la prise { $take } : { $cards }. Corrigez celle qui est fausse.
blind = { $reason ->
        [dark] Il fait trop sombre pour voir les cartes.
        [blurred] L’image est trop floue pour voir les cartes.
        [sparse] Cet appareil est trop lent pour voir chaque prise.
       *[out-of-view] Les cartes sont hors champ.
    }
over-but-open = La partie est finie, mais { $takes ->
        [one] une prise reste
       *[other] { $takes } prises restent
    } en suspens.
result-won = { $names } gagne
result-tied = Égalité : { $names }
result-lost = { $name } perd, avec { $penalties ->
        [one] une pénalité
       *[other] { $penalties } pénalités
    }
result-none = Partie finie
actions = Actions
undo = Annuler
hint = Indice
more = Plus
mute = Muet
tap-for-sound = Touchez l’écran pour activer le son.

## The call

called = { $name } a annoncé !
too-slow = Trop tard, { $name }
call-button = Set !
who-are-you = Pour annoncer d’ici, dites qui vous êtes :
not-me = Pas { $name } ?

## Takes

takes = Prises
no-takes = Rien n’a encore été pris.
take-number = Prise { $number }
take-at = Prise { $number } à { $time }
add-take = Ajouter une prise
missed-take = Une prise oubliée
whose = À qui
give-whole-seat = Donner toutes les prises de cette place à { $name }
tap-to-correct = Touchez une carte pour la corriger.
just-before = Juste avant, à { $time }
the-hand = La main
earlier-take = Prise précédente
later-take = Prise suivante
all-takes = Toutes
strike-out = Annuler la prise
count-again = La recompter

## The game's menu

the-game = La partie
charge-player = Retirer un point
charge-whom = Qui a annoncé sans rien prendre ?
charge-for-call = Annonce sans prise : −1
adjust-score = Modifier un score
whose-score = Le score de qui ?
adjust-by = { $points ->
        [1] Score +1
       *[-1] Score −1
    }
done = Terminé
correct-card = Corriger une carte
which-card = Quelle carte ?
seats = Places
set-seat = Place…
whose-seat = La place de qui ?
sits-at = { $name } : sa place
seat-question = De quel côté de l’image vient le bras ?
seat = { $seat ->
        [top-left] en haut à gauche
        [top] en haut
        [top-right] en haut à droite
        [left] à gauche
        [right] à droite
        [bottom-left] en bas à gauche
        [bottom] en bas
        [bottom-right] en bas à droite
       *[other] me demander
    }
report-so-far = Bilan provisoire
export-log = Exporter le journal
full-screen = Plein écran
end-game = Finir la partie

## Guests, and the host's tables

guests = Invités
scan-to-follow = Scannez pour suivre la partie
guests-may = Les invités peuvent regarder et annoncer, mais pas modifier la partie.
guests-need-lan = Seul cet ordinateur a accès à la partie. Pour les téléphones, lancez setcv avec --lan.
open-scoreboard = Ouvrir le tableau des scores
not-running = Cette partie n’est pas en cours. Elle réapparaîtra dès sa reprise.
tables = Tables
no-tables = Aucune partie en cours. Celles qui commencent sur ce serveur apparaissent ici.
open-game = Ouvrir
open-takes = { $count ->
        [one] 1 prise en suspens
       *[other] { $count } prises en suspens
    }

## Past games

past-games = Parties passées
no-games = Pas encore de partie. Celles que vous jouez dans ce navigateur sont gardées ici.
no-players = Sans joueurs
unfinished = Inachevée
last-evening = La dernière soirée
tally = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }{ $ties ->
        [0] {""}
        [one] , 1 égalité
       *[other] , { $ties } égalités
    } · { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
standings = Classement et records
practice = S’entraîner
who-practises = Qui cherche les sets manqués ?
next-table = Suivant
may-be-deleted = Ce navigateur peut effacer ces parties. Exportez-les pour les garder.
export-all = Tout exporter
import = Importer
imported = { $count ->
        [0] Ce fichier ne contient aucune partie.
       *[other] { $count } parties sont importées.
    }
open-to-correct = Ouvrir pour corriger
delete = Supprimer…
delete-question = Supprimer cette partie ?
delete-warning = { $game }. Son journal et ses images seront effacés de ce navigateur pour de bon.
delete-it = Supprimer
report = Bilan
to-the-game = Vers la partie
play-again = Rejouer
share = Partager

## The report

report-title = SET : { $title }
report-footer = Suivi et compté par setcv
report-unknown = –
report-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
report-minutes = { $minutes } min { $seconds } s
report-date = { DATETIME($date, dateStyle: "long") }
report-junior = Junior
report-length = { $takes ->
        [one] { $takes } prise
       *[other] { $takes } prises
    } en { $length }
report-ahead = Inachevée, { $name } en tête
report-beats-deck = { $name } bat la pioche
report-deck-wins = La pioche gagne contre { $name }
report-no-winner = Partie finie, sans vainqueur pour l’instant
report-chart = Le score au fil du temps, et à la fin { $scores }
report-players = Les joueurs
report-games = partie{ plural }
report-wins = victoire{ plural }
report-ties = égalité{ plural }
report-points = point{ plural }
report-sets = set{ plural }
report-wrong = erreur{ plural }
report-median = médiane
report-best = record
report-pace = Le temps d’un set compte depuis la dernière prise ou la dernière donne.
report-penalties = Points perdus pour des cartes ajoutées : { $count }.
report-no-penalty = Une erreur ne coûtait rien.
report-head-start = Points d’avance pour { $name } : { $points }.
report-unclaimed = Sets attribués à personne : { $count }.
report-unsettled = Prises impossibles à juger, et sans points : { $count }.
report-resumed = La partie a été reprise : un set resté là pendant la pause n’a pas de temps.
report-feature = { $feature ->
        [count] le nombre
        [color] la couleur
        [shading] le remplissage
       *[shape] la forme
    }
report-spoiled-once = l’erreur portait sur { $features }
report-spoiled-always = chaque erreur portait sur { $features }
report-spoiled-mostly = les erreurs portaient surtout sur { $features } : { $count } sur { $all }
report-fastest = { $deck ->
        [junior] partie Junior
       *[standard] partie
    } la plus rapide : { $length }
report-calls = annonces en premier : { $count }, suivies d’une prise : { $taken }
report-charges = annonces sans prise : { $count }
report-adjusted = score modifié de { $points }
report-longest = Le plus longtemps inaperçu
report-stay = Il est resté là { $length } à partir de { $time }, { $end }.
report-at-least = au moins { $length }
report-never-found = et personne ne l’a pris
report-found = avant d’être trouvé
report-found-by = avant que { $name } le trouve
report-missed = Sets différents sur la table : { $count }, dont { $missed } que personne n’a pris.
report-needless-title = « Pas de set », et pourtant
report-needless = À { $time }, trois cartes ont été ajoutées à une table qui avait { $count } { report-sets }.
report-nobody-saw = Personne n’a vu
report-hints-title = Indices
report-hints = Dévoilé : { $hints }.
report-hint = { $level ->
        [count] le nombre de sets
        [one] une carte
        [two] deux cartes
        [set] un set
       *[all] tous les sets
    } à { $time }
report-kinds = Sortes de sets
report-differing = Caractéristiques qui diffèrent
report-of = {" "}sur { $count }
report-kinds-note = Les sets trouvés par chacun, sur tous ceux qui étaient sur la table.
report-leaning = { $name } { $leans ->
        [favours] a l’œil pour
       *[overlooks] manque
    } les sets qui diffèrent par { $features } des caractéristiques : { $found } de ses sets, contre { $offered } sur la table.
report-no-leaning = Pour { $names }, aucune sorte ne ressort au-delà du hasard.
report-take-by-take = Prise par prise
report-outcome = { $outcome ->
        [set] set
        [put-back] remis
        [not-judged] non jugé
        [discarded] écarté
       *[wrong-call] erreur
    }
report-found-in = { $take } en { $length }
report-hinted = { $take }, avec un indice
report-by-hand = Ajoutée à la main.
report-also-there = Il y avait aussi
report-only-set = C’était le seul set.
report-sets-there = Les sets présents
report-no-set = Il n’y avait pas de set.
report-uncertain = La lecture de la table n’était pas sûre.
report-more-sets = et { $count } de plus
report-standings = Classement après { $count } parties
against-others = À plusieurs
solo = En solo
report-ranking = Classement par victoires, puis égalités, puis points.
report-results = Résultats
report-in-full = Les dernières parties en détail
report-game = Partie { $number } : { $result }

## What can go wrong

close = Fermer
dismiss = Masquer
not-done = Échec : { $why }
other-tab = La partie continue dans un autre onglet.
no-answer = Le serveur ne répond pas : setcv tourne-t-il encore, sur ce réseau ?
loading-reader = Chargement du lecteur de cartes…
reader-stopped = Le lecteur de cartes { $cause ->
        [download] n’a pas pu être téléchargé.
        [start] ne démarre pas : ce navigateur est peut-être trop ancien, ou le serveur absent.
       *[run] s’est arrêté, peut-être faute de mémoire. Il redémarre.
    }
storage-failure = { $failure ->
        [QuotaExceededError] Le stockage du navigateur est plein.
       *[other] Ce navigateur refuse de stocker quoi que ce soit.
    } Recharger ferait perdre { $lost ->
        [game] la partie : exportez-la pour la garder.
       *[other] ce que vous faites ici.
    }
cannot-read = Impossible de lire { $name } : { $why }
cannot-import = Impossible d’importer { $name } : { $why }
file-too-large = le fichier dépasse { $megabytes } Mo.
error-not-a-picture = ce n’est pas une image.
error-video = c’est une vidéo. Lisez-la En direct ou dans une partie, avec le bouton caméra en haut.
error-undecodable = ce navigateur ne connaît pas ce format. Enregistrez l’image en JPEG.
error-too-large = le fichier est trop gros.
error-empty = le fichier est vide.
error-truncated = le fichier est incomplet.
error-damaged = le fichier est abîmé.
error-same-name = Deux joueurs ont le même nom : changez-en un.
error-nothing-missed = Aucun set n’a été manqué dans ces parties.
error-too-many-players = Il y a trop de joueurs pour une partie.
error-not-a-log = ce n’est pas le journal d’une partie, ou il est abîmé.
error-card-twice = Chaque carte est unique, et celle-ci est déjà sur la table ou dans une prise. Si l’autre est mal lue, corrigez-la d’abord.
error-not-in-deck = Cette carte ne fait pas partie de ce jeu.
error-no-last-card = La dernière carte peut être nommée quand il ne reste qu’elle, et que toutes les autres ont été lues avec certitude.
error-not-being-read = { not-being-read }
error-refused = Ce n’est plus possible : la partie a changé entre-temps.
error-status = { $status ->
        [401] Cet appareil n’a plus accès : scannez de nouveau le code QR.
        [403] Un invité peut seulement suivre sa partie, et annoncer.
        [404] Cette table n’existe plus.
        [408] L’envoi a pris trop de temps.
        [503] Le serveur est occupé : réessayez dans un instant.
       *[other] setcv a rencontré une erreur : { $text }
    }
