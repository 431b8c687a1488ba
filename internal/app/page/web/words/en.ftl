### Every word of the page, in English. The syntax is that of Project Fluent.
### Names of values, such as [red] or [under-glare], are the same in every language.

## Cards

card = { $count } { $color } { $shading } { $count ->
        [one] { $shape }
       *[other] { $shape }s
    }
some-card = a card
card-number = Card { $id }
cards = Cards
the-table = The table
feature = { $feature ->
        [count] Number
        [color] Color
        [shading] Shading
       *[shape] Shape
    }
# One of 1, 2, 3, red, green, purple, solid, striped, open, oval, diamond, rectangle and squiggle.
feature-value = { $value }
shared-value = { $feature ->
        [count] have { $value } { $value ->
                [one] symbol
               *[other] symbols
            }
        [shape] are { $value }s
       *[other] are { $value }
    }
feature-fails = Two { shared-value } and one { $feature ->
        [count] does
       *[other] is
    } not.
feature-same = All three { shared-value }.
feature-different = { feature }: all three are different.
feature-in-doubt = { feature }: { $verdict ->
        [stands] all the same or all different.
        [fails] two are the same and one is not.
       *[cannot-tell] it depends on a card that is in doubt.
    }

## Doubts, and what is out of play

doubt = { $reason ->
        [cut-off-by-the-frame] cut off by the frame
        [partly-covered] partly covered
        [under-glare] under glare
        [too-small-to-read] too small to read
        [read-the-same-as-another-card] read the same as another card
        [washed-out-by-too-much-light] washed out by too much light
        [perhaps-out-of-play] perhaps out of play
       *[hard-to-make-out] hard to make out
    }
remedy = { $reason ->
        [cut-off-by-the-frame] move the camera back
        [partly-covered] move what is in the way
        [under-glare] tilt the camera
        [too-small-to-read] move the camera closer
        [read-the-same-as-another-card] look again, since a deck has each card once
        [washed-out-by-too-much-light] lower the exposure, and use no filter
        [perhaps-out-of-play] keep the cards in play together, and all others well away
       *[hard-to-make-out] add light, move closer and hold still
    }
why-aside = { $reason ->
        [on-a-pile] on a pile
        [not-the-size-of-the-cards-in-play] not the size of the cards in play
        [on-something-other-than-the-table] on something other than the table
        [face-down] face down
        [set-aside-by-a-player] set aside by a player
       *[apart-from-the-layout] apart from the layout
    }
these-cards = { $count ->
        [one] Card { $ids } is
       *[other] Cards { $ids } are
    }
cards-doubt = { these-cards } { doubt }: { remedy }.
some-cards-doubt = { $count ->
        [one] A card is
       *[other] { $count } cards are
    } { doubt }: { remedy }.
cards-aside = { these-cards } out of play: { why-aside }.
card-doubt = It is { doubt }. It reads as { $holds }.
picture-doubt = { $reason ->
        [black-and-white-so-color-cannot-be-read] The picture is too dark or has no color: uncover the lens, add light, and use no filter.
        [from-a-file-that-seems-damaged] The file seems damaged: copy it again, or take another picture.
        [too-busy-to-search-in-full] The picture is too busy: frame only the cards.
       *[other] The picture is hard to make out: add light, and hold still.
    }
no-cards-advice = Point the camera at cards that lie face up.
one-card-short = { $cards } cards are in play: see whether one is missing or face down.
place = Card { $id }, { $holds }
place-aside = out of play: { why-aside }
place-unreadable = unreadable: { doubt }
place-doubtful = { $card }, or perhaps { $other }
advice-the-camera-is-too-far = The camera is too far: move it closer, until the cards fill the picture.
advice-the-view-is-too-flat = The view is too flat: raise the camera and point it down.

## Hints and verdicts

no-cards = No cards found
cards-read = { $cards ->
        [one] 1 card read
       *[other] { $cards } cards read
    }{ $unreadable ->
        [0] {""}
       *[other] , { $unreadable } unreadable
    }
set-count = { $sets ->
        [0] No set
        [one] 1 set
       *[other] { $sets } sets
    }
sets-certain = { set-count } among { $cards ->
        [one] this 1 card
       *[other] these { $cards } cards
    }
sets-uncertain = { set-count } among the cards as read, which is not certain
hint-sure = { $count ->
        [1] One card of a set: { $cards }
        [2] Two cards of a set: { $cards }
       *[3] A set: { $cards }
    }
hint-doubtful = { $count ->
        [3] Perhaps a set: { $cards }
       *[other] Perhaps in a set: { $cards }
    }
verdict = { $verdict ->
        [stands] Set
        [fails] Not a set
       *[cannot-tell] Cannot tell whether it is a set
    }
no-set-verdict = { $verdict ->
        [stands] Right: there is no set
        [fails] There is a set: keep looking
       *[cannot-tell] Cannot tell whether there is a set
    }
last-card = Last card
last-card-makes-set = The last card is { $card }. It makes a set.
last-card-makes-none = The last card is { $card }. It makes no set.
last-card-unknown = The last card cannot be told until the table is certain.
last-card-assumes = This assumes that every three cards that were taken were a set.
last-card-uncertain = That holds if the table was read right, which is not certain.

## A photo, or a live table

live = Live
reading = Reading the cards…
waiting-for-reading = Waiting for a fresh reading…
next-hint = { $level ->
        [count] How many sets?
        [one] Show one card
        [two] Show a second
        [set] Show the set
        [all] Show all sets
       *[none] That is all
    }
no-set = “No set!”
clear = Clear
hide = Hide
call-prompt = Tap three cards to check a call, or one to correct it.
chosen-cards = Chosen cards
sets = Sets
sets-found = Sets found
show-set = Set { $letter }: { $cards }. Show it alone
show-doubtful-set = Set { $letter }, in doubt: { $cards }. Show it alone
too-many-sets = There are too many sets to draw at once: tap one to see it.
puzzle = Puzzle
leave-puzzle = Leave puzzle
puzzle-prompt = Find every set. Tap its three cards to tick it off.
puzzle-found = { $found ->
        [one] 1 set found
       *[other] { $found } sets found
    }
puzzle-progress = { $found } of { $sets } found
puzzle-progress-uncertain = { $found } of { $sets } found among the cards as read, which is not certain
puzzle-solved = Solved: { $sets } of { $sets } found
puzzle-found-before = That set has been found before
cards-as-read = Cards as read
other-photos = Other photos
corrections = { $count ->
        [0] As read
        [one] 1 correction
       *[other] { $count } corrections
    }

## Correcting cards

change = Change
change-card = Change card { $id }
add-card = Add a missed card
missed-card = A missed card
not-a-card = Not a card
in-play = In play
out-of-play = Out of play
complete-the-set = Complete the set
save = Save
name-every-feature = Choose a number, a color, a shading and a shape for each card.
name-the-others = Name the other two cards first.
table-changed = The table has changed meanwhile: tap the card again.

## The first screen

home = Home
welcome = Prop the phone over the table and play SET. It keeps the score.
privacy = { $state ->
        [offline] Works offline. No picture leaves this device.
        [online] No picture leaves this device. This browser cannot keep the app for use offline.
       *[loading] No picture leaves this device.
    }
# Say here who translated this file.
translated = {""}
install = Install
export-before-install = Adding it to the home screen? Export your games first
update = Update the app
go-on = Go on playing
new-game = New game
just-ask = Or just ask: is there a set?
take-photo = Take photo
pick-photo = Pick photo
sample = Sample table
last-photo = Last photo

## Before a game

who-plays = Who plays?
player-number = Player { $number }
add-player = Add a player
remove-player = Remove player { $number }
solo-rules = Solo: every take is yours, and each three cards added are a penalty.
deck = Deck
deck-choice = { $deck ->
        [junior] Junior: 27 solid
       *[standard] All 81 cards
    }
no-penalty-choice = A wrong call costs nothing
head-start-choice = A head start, in points
calls-choice = Call “Set!” with a button before picking up
call-time = seconds to pick up, or lose a point
midway-choice = The game is already under way
to-aim = Next: aim the camera
aim = Aim
aim-first = Prop the phone over the table
stand = { $stand ->
        [mug] In a mug
        [box] On the game's box
       *[laptop] A laptop, its lid tipped
    }
use-front-camera = Use the front camera, so that all see the score
wrong-deck = { $deck ->
        [junior] All of these cards are solid: is it the Junior deck?
       *[standard] These cards are not all solid: is it the whole deck?
    }
where-sits = Where does { $name } sit?
seat-advice = Hold a hand over the cards, or tap that side of the picture.
seat-check = Is each name on its player's side of the picture? If not, tap it, and then the right side.
deal-again = Deal: the game starts by itself
aim-ready = Ready: { $cards } cards read
aim-advice = Leave room for three more cards, and keep won cards apart.
start-game = Start the game

## The camera

source-title = Camera or video
camera-number = Camera { $number }
recorded-video = A recorded video…
camera-failure = { $failure ->
        [NotAllowedError] The camera is not allowed: permit it in the browser's settings for this page.
        [NotFoundError] This device has no camera: choose a recorded video instead.
        [NotReadableError] Another program is using the camera: close it.
        [SecurityError] Browsers allow a camera only over HTTPS: start setcv without --tls=false, and scan the new code.
       *[other] The camera cannot be opened ({ $failure }).
    }
try-again = Try again
choose = Choose
other-source = Other source
choose-again = To go on, choose { $name } again.
cannot-play = Cannot play { $name }: it is no video that this browser knows.
video-ended = The video has ended.
no-wake-lock = This browser will not keep the screen awake: turn off its auto-lock.
camera-control = { $control ->
        [pause] Pause or play
        [snapshot] Save a snapshot
        [next] Next camera
       *[quit] Quit setcv
    }
paused = Paused
camera-lost = No picture: trying to reopen the camera.
no-other-camera = There is no other camera.
opening-camera = Opening { $name }…
watching-camera = Watching { $name }.
snapshot-saved = Saved { $name }.

## A game

game = Game
deck-count = Deck { $cards }
cards-due = deal { $cards }
penalties = { $count ->
        [one] 1 penalty
       *[other] { $count } penalties
    }
wait = Wait
not-being-read = The table is not being read.
play = Play!
play-advice = { $seconds ->
        [0] Take a set when you see one.
       *[other] Press your button when you see a set, and pick it up within { $seconds } seconds.
    }
scores = Scores
pace = This set { $time }
personal-best = Best game { $time }
player-score = { $name } { $score }
take-credited = { $verdict }: { $name }{ $points ->
        [1] {"\u00a0"}+1
        [-1] {"\u00a0"}−1
       *[0] {""}
    }
take-whose = { $verdict }. Whose?
take-unsettled = Is it a set?
take-struck = Struck out
say-wrong-call = { $title }. { $reason }
revised = Corrected: { $scores }
undone = Undone
tap-the-player = Tap the player who took it.
say-whose = Say whose
nobody = Nobody
look = Look
it-is-a-set = Set
it-is-no-set = No set
stalled = No cards come. Is the game over?
never-dealt = { $count ->
        [0] {""}
       *[other] Never dealt: { $cards }.
    }
foreign-card = A card is not of this deck: { $cards }. Take it out, or correct it.
twin-card = A card is on the table and in take { $take }: { $cards }. Correct whichever is wrong.
blind = { $reason ->
        [dark] It is too dark to see the cards.
        [blurred] The picture is too blurred to see the cards.
        [sparse] This device is too slow to see every take.
       *[out-of-view] The cards are out of view.
    }
over-but-open = The game is over, but { $takes ->
        [one] 1 take is
       *[other] { $takes } takes are
    } still open.
result-won = { $names } wins
result-tied = { $names } tie
result-lost = { $name } loses, with { $penalties ->
        [one] 1 penalty
       *[other] { $penalties } penalties
    } left
result-none = Game over
actions = Actions
undo = Undo
hint = Hint
more = More
mute = Mute
tap-for-sound = Tap anywhere to turn the sound on.

## The call

called = { $name } called!
too-slow = Too slow, { $name }
call-button = Set!
who-are-you = To call from here, say who you are:
not-me = Not { $name }?

## Takes

takes = Takes
no-takes = Nothing has been taken yet.
take-number = Take { $number }
take-at = Take { $number } at { $time }
add-take = Add a missed take
missed-take = A missed take
whose = Whose
give-whole-seat = Give all of this seat's takes to { $name }
tap-to-correct = Tap a card to correct it.
just-before = Just before, at { $time }
the-hand = The hand
earlier-take = Earlier take
later-take = Later take
all-takes = All takes
strike-out = Strike out
count-again = Count it again

## The game's menu

the-game = The game
charge-player = Charge a player
charge-whom = Who called, and took nothing?
charge-for-call = Called, and took nothing: −1
adjust-score = Adjust a score
whose-score = Whose score?
adjust-by = { $points ->
        [1] Score +1
       *[-1] Score −1
    }
done = Done
correct-card = Correct a card
which-card = Which card?
seats = Seats
set-seat = Seat…
whose-seat = Whose seat?
sits-at = { $name } sits at
seat-question = From which side of the picture does the arm come?
seat = { $seat ->
        [top-left] top left
        [top] top
        [top-right] top right
        [left] left
        [right] right
        [bottom-left] bottom left
        [bottom] bottom
        [bottom-right] bottom right
       *[other] ask me
    }
report-so-far = Report so far
export-log = Export the log
full-screen = Full screen
end-game = End the game

## Guests, and the host's tables

guests = Guests
scan-to-follow = Scan to follow this game
guests-may = Guests can watch and call. They cannot change the game.
guests-need-lan = Only this computer can reach the game. For phones, start setcv with --lan.
open-scoreboard = Open the scoreboard
not-running = This game is not running. It shows again as soon as it is.
tables = Tables
no-tables = No game is running. Each one that is started on this server shows here.
open-game = Open
open-takes = { $count ->
        [one] 1 take is open
       *[other] { $count } takes are open
    }

## Past games

past-games = Past games
no-games = No games yet. Those that you start in this browser are kept here.
no-players = No players
unfinished = Unfinished
last-evening = The last evening
tally = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }{ $ties ->
        [0] {""}
        [one] , 1 tie
       *[other] , { $ties } ties
    } · { $score ->
        [one] 1 point
       *[other] { $score } points
    }
standings = Standings and records
practice = Practice
who-practises = Who looks for the sets that were missed?
next-table = Next
may-be-deleted = This browser may delete these games. Export them to keep them.
export-all = Export all
import = Import
imported = { $count ->
        [0] That file holds no game.
       *[other] { $count } games are imported.
    }
open-to-correct = Open, to correct it
delete = Delete…
delete-question = Delete this game?
delete-warning = { $game }. Its log and its pictures are deleted from this browser for good.
delete-it = Delete it
report = Report
to-the-game = To the game
play-again = Play again
share = Share

## The report

report-title = SET: { $title }
report-footer = Followed and scored by setcv
report-unknown = –
report-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
report-minutes = { $minutes } min { $seconds } s
report-date = { DATETIME($date, dateStyle: "long") }
report-junior = Junior
report-length = { $takes ->
        [one] 1 take
       *[other] { $takes } takes
    } in { $length }
report-ahead = Unfinished, with { $name } ahead
report-beats-deck = { $name } beats the deck
report-deck-wins = The deck wins against { $name }
report-no-winner = Game over, with no winner yet
report-chart = The score over time, ending at { $scores }
report-players = The players
report-games = { $count ->
        [one] game
       *[other] games
    }
report-wins = { $count ->
        [one] win
       *[other] wins
    }
report-ties = { $count ->
        [one] tie
       *[other] ties
    }
report-points = { $count ->
        [one] point
       *[other] points
    }
report-sets = { $count ->
        [one] set
       *[other] sets
    }
report-wrong = { $count ->
       *[other] wrong
    }
report-median = median
report-best = best
report-pace = A set's time counts from the last take or deal.
report-penalties = Points lost for cards that were added: { $count }.
report-no-penalty = A wrong call cost nothing.
report-head-start = { $name } had a head start of { $points }.
report-unclaimed = Sets that went to no player: { $count }.
report-unsettled = Takes that could not be judged, and scored nothing: { $count }.
report-resumed = The game was resumed, so a set that lay there across a break has no time.
report-feature = { $feature ->
        [count] number
       *[other] { $feature }
    }
report-spoiled-once = the wrong call failed on { $features }
report-spoiled-always = every wrong call failed on { $features }
report-spoiled-mostly = wrong calls most often failed on { $features }: { $count } of { $all }
report-fastest = fastest { $deck } game: { $length }
report-calls = first to call: { $count }, and picked up: { $taken }
report-charges = calls not picked up: { $count }
report-adjusted = score adjusted by { $points }
report-longest = Longest unseen
report-stay = It lay there for { $length } from { $time }, { $end }.
report-at-least = at least { $length }
report-never-found = and nobody took it
report-found = before it was found
report-found-by = before { $name } found it
report-missed = Different sets on the table in this game: { $count }. Nobody took { $missed } of them.
report-needless-title = “No set”, but there was
report-needless = At { $time } three cards were added to a table with { $count } { report-sets }.
report-nobody-saw = Nobody saw
report-hints-title = Hints
report-hints = Given away: { $hints }.
report-hint = { $level ->
        [count] the number of sets
        [one] one card
        [two] two cards
        [set] a set
       *[all] every set
    } at { $time }
report-kinds = Kinds of set
report-differing = Features that differ
report-of = {" "}of { $count }
report-kinds-note = The sets that each player found, of all that lay on the table.
report-leaning = { $name } { $leans ->
        [favours] has an eye for
       *[overlooks] overlooks
    } sets that differ in { $features } of the features: { $found } of those found, against { $offered } on the table.
report-no-leaning = No kind stands out beyond chance for { $names }.
report-take-by-take = Take by take
report-outcome = { $outcome ->
        [set] set
        [put-back] put back
        [not-judged] not judged
        [discarded] discarded
       *[wrong-call] wrong call
    }
report-found-in = { $take } in { $length }
report-hinted = { $take }, with a hint
report-by-hand = Added by hand.
report-also-there = Also there
report-only-set = It was the only set.
report-sets-there = The sets there
report-no-set = There was no set.
report-uncertain = The table was not read for certain.
report-more-sets = and { $count } more
report-standings = Standings after { $count } { report-games }
against-others = Against others
solo = Solo
report-ranking = Ranked by wins, then ties, then points.
report-results = Results
report-in-full = The latest games in full
report-game = Game { $number }: { $result }

## What can go wrong

close = Close
dismiss = Dismiss
not-done = Not done: { $why }
other-tab = The game goes on in another tab.
no-answer = The server does not answer: is setcv still running, on this network?
loading-reader = Loading the card reader…
reader-stopped = The card reader { $cause ->
        [download] could not be downloaded.
        [start] cannot start: this browser may be too old, or the server is away.
       *[run] stopped, perhaps for want of memory. It starts again.
    }
storage-failure = { $failure ->
        [QuotaExceededError] The browser's storage is full
       *[other] This browser refuses to store anything
    }, so a reload would lose { $lost ->
        [game] the game: export it to keep it.
       *[other] what you do here.
    }
cannot-read = Cannot read { $name }: { $why }
cannot-import = Cannot import { $name }: { $why }
file-too-large = it is larger than { $megabytes } MB.
error-not-a-picture = it is not a picture.
error-video = it is a video. Play it under Live or in a game, with the camera button at the top.
error-undecodable = this browser cannot decode it. Save it as a JPEG.
error-too-large = it is too large.
error-empty = it is empty.
error-truncated = it is cut short.
error-damaged = it is damaged.
error-same-name = Two players have the same name: give one of them another.
error-nothing-missed = No set was missed in these games.
error-too-many-players = That is too many players for one game.
error-not-a-log = it is no log of a game, or it is damaged: { $text }
error-card-twice = A deck has each card once, and this one is already on the table or in a take. If that one is misread, correct it first.
error-not-in-deck = That card is not in this game's deck.
error-no-last-card = The last card can be named once it is the only one left, and all the others were read for sure.
error-not-being-read = { not-being-read }
error-refused = That cannot be done now: the game has changed meanwhile.
error-status = { $status ->
        [401] This device is no longer let in: scan the QR code again.
        [403] A guest can only watch its own game, and call.
        [404] This table is no longer kept.
        [408] The upload took too long.
        [503] The server is busy: try again in a moment.
       *[other] setcv failed: { $text }
    }
