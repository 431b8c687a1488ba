### Every word of the page, in German. A language model translated it from en.ftl.

## Cards

# The ending of an adjective before the shape.
ending = { $count ->
        [one] { $shape ->
                [oval] es
                [rectangle] es
               *[other] e
            }
       *[other] e
    }
card = { $count ->
        [one] { $shape ->
                [oval] ein
                [rectangle] ein
               *[other] eine
            }
       *[other] { $count }
    } { $color ->
        [red] rot{ ending }
        [green] grün{ ending }
       *[purple] lila
    } { $shading ->
        [solid] voll
        [striped] gestreift
       *[open] leer
    }{ ending } { $shape ->
        [oval] Oval
        [rectangle] Rechteck
        [diamond] Raute
       *[squiggle] Welle
    }{ $count ->
        [one] {""}
       *[other] { $shape ->
                [oval] e
                [rectangle] e
               *[other] n
            }
    }
some-card = eine Karte
card-number = Karte { $id }
cards = Karten
the-table = Der Tisch
feature = { $feature ->
        [count] Anzahl
        [color] Farbe
        [shading] Füllung
       *[shape] Form
    }
feature-value = { $value ->
        [red] rot
        [green] grün
        [purple] lila
        [solid] voll
        [striped] gestreift
        [open] leer
        [oval] Oval
        [diamond] Raute
        [rectangle] Rechteck
        [squiggle] Welle
       *[other] { $value }
    }
shared-value = { $value ->
        [1] haben ein Symbol
        [2] haben zwei Symbole
        [3] haben drei Symbole
        [oval] haben Ovale
        [diamond] haben Rauten
        [rectangle] haben Rechtecke
        [squiggle] haben Wellen
       *[other] sind { feature-value }
    }
feature-fails = Zwei { shared-value }, eine nicht.
feature-same = Alle drei { shared-value }.
feature-different = { feature }: Alle drei sind verschieden.
feature-in-doubt = { feature }: { $verdict ->
        [stands] alle gleich oder alle verschieden.
        [fails] Zwei sind gleich, eine nicht.
       *[cannot-tell] Das hängt von einer unsicheren Karte ab.
    }

## Doubts, and what is out of play

doubt = { $reason ->
        [cut-off-by-the-frame] vom Bildrand abgeschnitten
        [partly-covered] teilweise verdeckt
        [under-glare] durch Spiegelung unlesbar
        [too-small-to-read] zu klein zum Lesen
        [read-the-same-as-another-card] wie eine andere Karte gelesen worden
        [washed-out-by-too-much-light] überbelichtet
        [perhaps-out-of-play] vielleicht nicht im Spiel
       *[hard-to-make-out] schwer zu erkennen
    }
remedy = { $reason ->
        [cut-off-by-the-frame] Stell die Kamera weiter weg
        [partly-covered] Nimm weg, was im Weg ist
        [under-glare] Neige die Kamera
        [too-small-to-read] Stell die Kamera näher heran
        [read-the-same-as-another-card] Sieh nach, denn jede Karte gibt es nur einmal
        [washed-out-by-too-much-light] Belichte kürzer, und nimm keinen Filter
        [perhaps-out-of-play] Leg die Karten im Spiel zusammen und alle anderen weit weg
       *[hard-to-make-out] Mach mehr Licht, geh näher heran und halte still
    }
why-aside = { $reason ->
        [on-a-pile] auf einem Stapel
        [not-the-size-of-the-cards-in-play] nicht so groß wie die Karten im Spiel
        [on-something-other-than-the-table] nicht auf dem Tisch
        [face-down] verdeckt
        [set-aside-by-a-player] von Hand aus dem Spiel genommen
       *[apart-from-the-layout] abseits der Auslage
    }
these-cards = { $count ->
        [one] Karte { $ids } ist
       *[other] Die Karten { $ids } sind
    }
cards-doubt = { these-cards } { doubt }: { remedy }.
some-cards-doubt = { $count ->
        [one] Eine Karte ist
       *[other] { $count } Karten sind
    } { doubt }: { remedy }.
cards-aside = { these-cards } nicht im Spiel: { why-aside }.
card-doubt = Sie ist { doubt }. Gelesen: { $holds }.
picture-doubt = { $reason ->
        [black-and-white-so-color-cannot-be-read] Das Bild ist zu dunkel oder farblos: Mach die Linse frei, mach Licht und nimm keinen Filter.
        [from-a-file-that-seems-damaged] Die Datei scheint beschädigt: Kopiere sie neu, oder mach ein neues Foto.
        [too-busy-to-search-in-full] Das Bild ist zu unruhig: Nimm nur die Karten auf.
       *[other] Das Bild ist schwer zu erkennen: Mach mehr Licht und halte still.
    }
no-cards-advice = Richte die Kamera auf offen liegende Karten.
one-card-short = { $cards } Karten sind im Spiel: Fehlt eine, oder liegt sie verdeckt?
place = Karte { $id }, { $holds }
place-aside = nicht im Spiel: { why-aside }
place-unreadable = unlesbar: { doubt }
place-doubtful = { $card }, oder vielleicht { $other }
advice-the-camera-is-too-far = Die Kamera ist zu weit weg: Stell sie näher heran, bis die Karten das Bild füllen.
advice-the-view-is-too-flat = Der Blick ist zu flach: Stell die Kamera höher und richte sie nach unten.

## Hints and verdicts

no-cards = Keine Karten gefunden
cards-read = { $cards ->
        [one] 1 Karte gelesen
       *[other] { $cards } Karten gelesen
    }{ $unreadable ->
        [0] {""}
       *[other] , { $unreadable } unlesbar
    }
set-count = { $sets ->
        [0] Kein Set
        [one] Ein Set
       *[other] { $sets } Sets
    }
sets-certain = { set-count } { $cards ->
        [one] bei dieser einen Karte
       *[other] unter diesen { $cards } Karten
    }
sets-uncertain = { set-count } unter den gelesenen Karten, aber das ist nicht sicher
hint-sure = { $count ->
        [1] Eine Karte aus einem Set: { $cards }
        [2] Zwei Karten aus einem Set: { $cards }
       *[3] Ein Set: { $cards }
    }
hint-doubtful = { $count ->
        [3] Vielleicht ein Set: { $cards }
       *[other] Vielleicht in einem Set: { $cards }
    }
verdict = { $verdict ->
        [stands] Set
        [fails] Kein Set
       *[cannot-tell] Unklar, ob das ein Set ist
    }
no-set-verdict = { $verdict ->
        [stands] Richtig: Es gibt kein Set
        [fails] Es gibt ein Set: Sucht weiter
       *[cannot-tell] Unklar, ob es ein Set gibt
    }
last-card = Letzte Karte
last-card-makes-set = Die letzte Karte: { $card }. Sie ergibt ein Set.
last-card-makes-none = Die letzte Karte: { $card }. Sie ergibt kein Set.
last-card-unknown = Die letzte Karte steht erst fest, wenn der Tisch sicher gelesen ist.
last-card-assumes = Das gilt, wenn alle genommenen Karten Sets waren.
last-card-uncertain = Das stimmt, falls der Tisch richtig gelesen wurde, was nicht sicher ist.

## A photo, or a live table

live = Live
reading = Die Karten werden gelesen…
waiting-for-reading = Warte auf ein neues Bild…
next-hint = { $level ->
        [count] Wie viele Sets?
        [one] Eine Karte zeigen
        [two] Noch eine zeigen
        [set] Das Set zeigen
        [all] Alle Sets zeigen
       *[none] Das ist alles
    }
no-set = „Kein Set!“
clear = Abwählen
hide = Verbergen
call-prompt = Tippe drei Karten an, um sie zu prüfen, oder eine, um sie zu korrigieren.
chosen-cards = Gewählte Karten
sets = Sets
sets-found = Gefundene Sets
show-set = Set { $letter }: { $cards }. Allein zeigen
show-doubtful-set = Set { $letter }, unsicher: { $cards }. Allein zeigen
too-many-sets = Das sind zu viele Sets für ein Bild: Tippe eines an, um es zu sehen.
puzzle = Rätsel
leave-puzzle = Rätsel verlassen
puzzle-prompt = Finde jedes Set. Tippe seine drei Karten an, um es abzuhaken.
puzzle-found = { $found ->
        [one] 1 Set gefunden
       *[other] { $found } Sets gefunden
    }
puzzle-progress = { $found } von { $sets } gefunden
puzzle-progress-uncertain = { $found } von { $sets } gefunden, aber die Karten sind nicht sicher gelesen
puzzle-solved = Gelöst: { $sets } von { $sets } gefunden
puzzle-found-before = Dieses Set wurde schon gefunden
cards-as-read = Die gelesenen Karten
other-photos = Andere Fotos
corrections = { $count ->
        [0] Wie gelesen
        [one] 1 Korrektur
       *[other] { $count } Korrekturen
    }

## Correcting cards

change = Ändern
change-card = Ändere Karte { $id }
add-card = Fehlende Karte ergänzen
missed-card = Eine fehlende Karte
not-a-card = Keine Karte
in-play = Im Spiel
out-of-play = Nicht im Spiel
complete-the-set = Set ergänzen
save = Speichern
name-every-feature = Wähle für jede Karte Anzahl, Farbe, Füllung und Form.
name-the-others = Gib zuerst die beiden anderen Karten an.
table-changed = Der Tisch hat sich inzwischen geändert: Tippe die Karte noch einmal an.

## The first screen

home = Start
welcome = Stell das Handy an den Tisch und spielt SET. Es zählt die Punkte.
privacy = { $state ->
        [offline] Funktioniert offline. Kein Bild verlässt dieses Gerät.
        [online] Kein Bild verlässt dieses Gerät. Dieser Browser kann die App nicht offline bereithalten.
       *[loading] Kein Bild verlässt dieses Gerät.
    }
translated = Von einem Sprachmodell übersetzt.
install = Installieren
export-before-install = Zum Home-Bildschirm? Exportiere vorher deine Spiele
update = App aktualisieren
go-on = Weiterspielen
new-game = Neues Spiel
just-ask = Oder frag einfach: Gibt es ein Set?
take-photo = Foto machen
pick-photo = Foto wählen
sample = Beispiel
last-photo = Letztes Foto

## Before a game

who-plays = Wer spielt?
player-number = Person { $number }
add-player = Noch jemand
remove-player = Person { $number } entfernen
solo-rules = Allein: Jeder Zug ist deiner, und je drei zusätzliche Karten kosten einen Strafpunkt.
deck = Karten
deck-choice = { $deck ->
        [junior] Junior: 27 volle
       *[standard] Alle 81 Karten
    }
no-penalty-choice = Ein falsches Set kostet nichts
head-start-choice = Vorsprung in Punkten
calls-choice = Vor dem Nehmen per Knopf „Set!“ rufen
call-time = Sekunden zum Nehmen, sonst ein Punkt Abzug
midway-choice = Das Spiel läuft schon
to-aim = Weiter: Kamera ausrichten
aim = Ausrichten
aim-first = Stell das Handy an den Tisch
stand = { $stand ->
        [mug] In einer Tasse
        [box] Auf der Schachtel
       *[laptop] Laptop mit geneigtem Deckel
    }
use-front-camera = Frontkamera nehmen, damit alle die Punkte sehen
wrong-deck = { $deck ->
        [junior] Alle diese Karten sind voll gefüllt: Sind es die Junior-Karten?
       *[standard] Nicht alle diese Karten sind voll gefüllt: Sind es alle 81?
    }
where-sits = Wo sitzt { $name }?
seat-advice = Halte eine Hand über die Karten, oder tippe auf die Seite im Bild.
seat-check = Steht jeder Name auf der richtigen Seite des Bildes? Wenn nicht, tippe auf ihn und dann auf die richtige Seite.
deal-again = Legt aus: Das Spiel beginnt von selbst
aim-ready = Bereit: { $cards } Karten gelesen
aim-advice = Lasst Platz für drei weitere Karten, und legt gewonnene Karten beiseite.
start-game = Spiel starten

## The camera

source-title = Kamera oder Video
camera-number = Kamera { $number }
recorded-video = Ein aufgenommenes Video…
camera-failure = { $failure ->
        [NotAllowedError] Die Kamera ist nicht erlaubt: Erlaube sie in den Browser-Einstellungen für diese Seite.
        [NotFoundError] Dieses Gerät hat keine Kamera: Wähle stattdessen ein Video.
        [NotReadableError] Ein anderes Programm benutzt die Kamera: Schließe es.
        [SecurityError] Browser erlauben die Kamera nur über HTTPS: Starte setcv ohne --tls=false, und scanne den neuen Code.
       *[other] Die Kamera lässt sich nicht öffnen ({ $failure }).
    }
try-again = Noch einmal
choose = Wählen
other-source = Andere Quelle
choose-again = Wähle { $name } noch einmal, um weiterzumachen.
cannot-play = { $name } lässt sich nicht abspielen: Dieser Browser kennt das Format nicht.
video-ended = Das Video ist zu Ende.
no-wake-lock = Dieser Browser hält den Bildschirm nicht wach: Schalte die automatische Sperre aus.
camera-control = { $control ->
        [pause] Pause oder weiter
        [snapshot] Bild speichern
        [next] Nächste Kamera
       *[quit] setcv beenden
    }
paused = Pause
camera-lost = Kein Bild: Die Kamera wird neu geöffnet.
no-other-camera = Es gibt keine andere Kamera.
opening-camera = { $name } wird geöffnet…
watching-camera = { $name } läuft.
snapshot-saved = { $name } ist gespeichert.

## A game

game = Spiel
deck-count = Stapel { $cards }
cards-due = { $cards } legen
penalties = { $count ->
        [one] 1 Strafpunkt
       *[other] { $count } Strafpunkte
    }
wait = Wartet
not-being-read = Der Tisch wird nicht gelesen.
play = Los!
play-advice = { $seconds ->
        [0] Wer ein Set sieht, nimmt es.
       *[other] Wer ein Set sieht, drückt den eigenen Knopf und nimmt es in { $seconds } Sekunden.
    }
scores = Punkte
pace = Dieses Set { $time }
personal-best = Bestzeit { $time }
player-score = { $name } { $score }
take-credited = { $verdict }: { $name }{ $points ->
        [1] {"\u00a0"}+1
        [-1] {"\u00a0"}−1
       *[0] {""}
    }
take-whose = { $verdict }. Von wem?
take-unsettled = Ist das ein Set?
take-struck = Gestrichen
say-wrong-call = { $title }. { $reason }
revised = Korrigiert: { $scores }
undone = Zurückgenommen
tap-the-player = Tippe an, wer es genommen hat.
say-whose = Zuordnen
nobody = Niemand
look = Ansehen
it-is-a-set = Set
it-is-no-set = Kein Set
stalled = Es kommen keine Karten. Ist das Spiel aus?
never-dealt = { $count ->
        [0] {""}
       *[other] Nie ausgelegt: { $cards }.
    }
foreign-card = Eine Karte gehört nicht in dieses Spiel: { $cards }. Nimm sie heraus, oder korrigiere sie.
twin-card = Eine Karte liegt auf dem Tisch und ist in Zug { $take }: { $cards }. Korrigiere die falsche.
blind = { $reason ->
        [dark] Es ist zu dunkel, um die Karten zu sehen.
        [blurred] Das Bild ist zu unscharf, um die Karten zu sehen.
        [sparse] Dieses Gerät ist zu langsam, um jeden Zug zu sehen.
       *[out-of-view] Die Karten sind nicht im Bild.
    }
over-but-open = Das Spiel ist aus, aber { $takes ->
        [one] ein Zug ist
       *[other] { $takes } Züge sind
    } noch offen.
result-won = { $names } gewinnt
result-tied = Gleichstand: { $names }
result-lost = { $name } verliert mit { $penalties ->
        [one] einem Strafpunkt
       *[other] { $penalties } Strafpunkten
    }
result-none = Das Spiel ist aus
actions = Aktionen
undo = Zurücknehmen
hint = Tipp
more = Mehr
mute = Stumm
tap-for-sound = Tippe irgendwohin, um den Ton einzuschalten.

## The call

called = { $name } hat gerufen!
too-slow = Zu langsam, { $name }
call-button = Set!
who-are-you = Um von hier zu rufen, sag, wer du bist:
not-me = Nicht { $name }?

## Takes

takes = Züge
no-takes = Noch wurde nichts genommen.
take-number = Zug { $number }
take-at = Zug { $number } bei { $time }
add-take = Zug nachtragen
missed-take = Ein fehlender Zug
whose = Von wem
give-whole-seat = Alle Züge von diesem Platz an { $name }
tap-to-correct = Tippe eine Karte an, um sie zu korrigieren.
just-before = Kurz davor, bei { $time }
the-hand = Die Hand
earlier-take = Früherer Zug
later-take = Späterer Zug
all-takes = Alle Züge
strike-out = Streichen
count-again = Wieder zählen

## The game's menu

the-game = Das Spiel
charge-player = Punkt abziehen
charge-whom = Wer hat gerufen und nichts genommen?
charge-for-call = Gerufen, nichts genommen: −1
adjust-score = Punkte ändern
whose-score = Wessen Punkte?
adjust-by = { $points ->
        [1] Punkte +1
       *[-1] Punkte −1
    }
done = Fertig
correct-card = Karte korrigieren
which-card = Welche Karte?
seats = Plätze
set-seat = Platz…
whose-seat = Wessen Platz?
sits-at = { $name } sitzt
seat-question = Von welcher Seite des Bildes kommt der Arm?
seat = { $seat ->
        [top-left] oben links
        [top] oben
        [top-right] oben rechts
        [left] links
        [right] rechts
        [bottom-left] unten links
        [bottom] unten
        [bottom-right] unten rechts
       *[other] frag mich
    }
report-so-far = Zwischenbericht
export-log = Protokoll exportieren
full-screen = Vollbild
end-game = Spiel beenden

## Guests, and the host's tables

guests = Gäste
scan-to-follow = Scannen und mitverfolgen
guests-may = Gäste können zusehen und rufen. Das Spiel ändern können sie nicht.
guests-need-lan = Nur dieser Computer erreicht das Spiel. Starte setcv für Handys mit --lan.
open-scoreboard = Anzeigetafel öffnen
not-running = Dieses Spiel läuft nicht. Es erscheint, sobald es wieder läuft.
tables = Tische
no-tables = Kein Spiel läuft. Jedes, das auf diesem Server beginnt, erscheint hier.
open-game = Öffnen
open-takes = { $count ->
        [one] 1 Zug ist offen
       *[other] { $count } Züge sind offen
    }

## Past games

past-games = Frühere Spiele
no-games = Noch keine Spiele. Was du in diesem Browser spielst, bleibt hier gespeichert.
no-players = Ohne Mitspielende
unfinished = Nicht beendet
last-evening = Der letzte Abend
tally = { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }{ $ties ->
        [0] {""}
       *[other] , { $ties } Remis
    } · { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }
standings = Tabelle und Rekorde
practice = Üben
who-practises = Wer sucht die übersehenen Sets?
next-table = Weiter
may-be-deleted = Dieser Browser kann diese Spiele löschen. Exportiere sie, um sie zu behalten.
export-all = Alle exportieren
import = Importieren
imported = { $count ->
        [0] Diese Datei enthält kein Spiel.
       *[other] { $count } Spiele sind importiert.
    }
open-to-correct = Zum Korrigieren öffnen
delete = Löschen…
delete-question = Dieses Spiel löschen?
delete-warning = { $game }. Protokoll und Bilder werden endgültig aus diesem Browser gelöscht.
delete-it = Löschen
report = Bericht
to-the-game = Zum Spiel
play-again = Noch einmal
share = Teilen

## The report

report-title = SET: { $title }
report-footer = Verfolgt und gezählt von setcv
report-unknown = –
report-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
report-minutes = { $minutes } min { $seconds } s
report-date = { DATETIME($date, dateStyle: "long") }
report-junior = Junior
report-length = { $takes ->
        [one] 1 Zug
       *[other] { $takes } Züge
    } in { $length }
report-ahead = Nicht beendet, { $name } führt
report-beats-deck = { $name } schlägt den Stapel
report-deck-wins = Der Stapel gewinnt gegen { $name }
report-no-winner = Das Spiel ist aus, der Sieg noch offen
report-chart = Die Punkte im Verlauf, am Ende { $scores }
report-players = Wer mitgespielt hat
report-games = { $count ->
        [one] Spiel
       *[other] Spiele
    }
report-wins = { $count ->
        [one] Sieg
       *[other] Siege
    }
report-ties = Remis
report-points = { $count ->
        [one] Punkt
       *[other] Punkte
    }
report-sets = { $count ->
        [one] Set
       *[other] Sets
    }
report-wrong = falsch
report-median = Median
report-best = Bestzeit
report-pace = Die Zeit für ein Set zählt ab dem letzten Nehmen oder Auslegen.
report-penalties = Abzug für zusätzliche Karten: { $count }.
report-no-penalty = Ein falsches Set kostete nichts.
report-head-start = Vorsprung für { $name }: { $points }.
report-unclaimed = Sets, die an niemanden gingen: { $count }.
report-unsettled = Züge, die unklar blieben und nicht zählten: { $count }.
report-resumed = Das Spiel wurde fortgesetzt. Ein Set, das über die Pause lag, hat keine Zeit.
report-feature = { feature }
report-spoiled-once = das falsche Set scheiterte an { $features }
report-spoiled-always = jedes falsche Set scheiterte an { $features }
report-spoiled-mostly = falsche Sets scheiterten meist an { $features }: { $count } von { $all }
report-fastest = schnellstes { $deck ->
        [junior] Junior-Spiel
       *[standard] Spiel
    }: { $length }
report-calls = zuerst gerufen: { $count }, davon genommen: { $taken }
report-charges = gerufen und nichts genommen: { $count }
report-adjusted = Punkte geändert um { $points }
report-longest = Am längsten übersehen
report-stay = Es lag ab { $time } für { $length } da, { $end }.
report-at-least = mindestens { $length }
report-never-found = und niemand nahm es
report-found = bis es gefunden wurde
report-found-by = bis { $name } es fand
report-missed = Verschiedene Sets auf dem Tisch: { $count }. Davon nicht genommen: { $missed }.
report-needless-title = „Kein Set“, aber es gab eines
report-needless = Bei { $time } kamen drei Karten auf einen Tisch mit { $count } { report-sets }.
report-nobody-saw = Niemand sah
report-hints-title = Tipps
report-hints = Verraten: { $hints }.
report-hint = { $level ->
        [count] die Zahl der Sets
        [one] eine Karte
        [two] zwei Karten
        [set] ein Set
       *[all] alle Sets
    } bei { $time }
report-kinds = Arten von Sets
report-differing = Verschiedene Merkmale
report-of = {" "}von { $count }
report-kinds-note = Die gefundenen Sets, von allen, die auf dem Tisch lagen.
report-leaning = { $name } { $leans ->
        [favours] hat ein Auge für
       *[overlooks] übersieht
    } Sets, die sich in { $features } der Merkmale unterscheiden: { $found } der gefundenen, gegenüber { $offered } auf dem Tisch.
report-no-leaning = Bei { $names } fällt keine Art mehr auf, als der Zufall erklärt.
report-take-by-take = Zug um Zug
report-outcome = { $outcome ->
        [set] Set
        [put-back] zurückgelegt
        [not-judged] unklar
        [discarded] abgelegt
       *[wrong-call] kein Set
    }
report-found-in = { $take } in { $length }
report-hinted = { $take }, mit Tipp
report-by-hand = Von Hand nachgetragen.
report-also-there = Außerdem
report-only-set = Es war das einzige Set.
report-sets-there = Die Sets dort
report-no-set = Es gab kein Set.
report-uncertain = Der Tisch war nicht sicher gelesen.
report-more-sets = und { $count } mehr
report-standings = Tabelle nach { $count } Spielen
against-others = Gegen andere
solo = Allein
report-ranking = Geordnet nach Siegen, dann Remis, dann Punkten.
report-results = Ergebnisse
report-in-full = Die letzten Spiele im Einzelnen
report-game = Spiel { $number }: { $result }

## What can go wrong

close = Schließen
dismiss = Ausblenden
not-done = Nicht ausgeführt: { $why }
other-tab = Das Spiel läuft in einem anderen Tab weiter.
no-answer = Der Server antwortet nicht: Läuft setcv noch, in diesem Netz?
loading-reader = Der Kartenleser wird geladen…
reader-stopped = Der Kartenleser { $cause ->
        [download] ließ sich nicht laden.
        [start] startet nicht: Der Browser ist vielleicht zu alt, oder der Server ist fort.
       *[run] ist stehen geblieben, vielleicht aus Speichermangel. Er startet neu.
    }
storage-failure = { $failure ->
        [QuotaExceededError] Der Speicher des Browsers ist voll.
       *[other] Dieser Browser speichert nichts.
    } Beim Neuladen ginge { $lost ->
        [game] das Spiel verloren: Exportiere es, um es zu behalten.
       *[other] verloren, was du hier tust.
    }
cannot-read = { $name } lässt sich nicht lesen: { $why }
cannot-import = { $name } lässt sich nicht importieren: { $why }
file-too-large = Die Datei ist größer als { $megabytes } MB.
error-not-a-picture = Das ist kein Bild.
error-video = Das ist ein Video. Spiel es unter Live oder in einem Spiel ab, mit dem Kameraknopf oben.
error-undecodable = Dieser Browser kennt das Format nicht. Speichere das Bild als JPEG.
error-too-large = Die Datei ist zu groß.
error-empty = Die Datei ist leer.
error-truncated = Die Datei ist unvollständig.
error-damaged = Die Datei ist beschädigt.
error-same-name = Zwei haben denselben Namen: Ändere einen davon.
error-nothing-missed = In diesen Spielen wurde kein Set übersehen.
error-too-many-players = So viele können nicht mitspielen.
error-not-a-log = Das ist kein Spielprotokoll, oder es ist beschädigt.
error-card-twice = Jede Karte gibt es nur einmal, und diese liegt schon auf dem Tisch oder wurde genommen. Ist die andere falsch erkannt, korrigiere sie zuerst.
error-not-in-deck = Diese Karte gehört nicht zu diesem Spiel.
error-no-last-card = Die letzte Karte lässt sich nennen, sobald nur noch sie übrig ist und alle anderen sicher erkannt sind.
error-not-being-read = { not-being-read }
error-refused = Das geht jetzt nicht: Das Spiel hat sich inzwischen geändert.
error-status = { $status ->
        [401] Dieses Gerät hat keinen Zugang mehr: Scanne den QR-Code noch einmal.
        [403] Gäste können nur ihrem Spiel zusehen und rufen.
        [404] Diesen Tisch gibt es nicht mehr.
        [408] Das Hochladen hat zu lange gedauert.
        [503] Der Server ist beschäftigt: Versuch es gleich noch einmal.
       *[other] In setcv ist ein Fehler aufgetreten: { $text }
    }
