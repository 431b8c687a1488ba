package report

import (
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// Data is a report as JSON. docs/report.md describes its fields, which are a
// promise to users: add to them, and never change one. Times are in seconds.
type Data struct {
	Games     []gameData   `json:"games"`
	Standings []playerData `json:"standings"`
	Solo      []playerData `json:"solo"`
}

type gameData struct {
	Date     time.Time    `json:"date,omitzero"`
	Deck     string       `json:"deck"`
	Finished bool         `json:"finished"`
	Winners  []string     `json:"winners"`
	Summary  string       `json:"summary"`
	Length   float64      `json:"length"`
	Players  []playerData `json:"players"`
	Timeline []scoresData `json:"timeline"`
	Takes    []takeData   `json:"takes"`
	Offered  stats.Kinds  `json:"offered"`
	Missed   stats.Kinds  `json:"missed"`
	Longest  *stayData    `json:"longest_unseen,omitempty"`
	Needless []addedData  `json:"added_despite_set"`
	Hints    []hintData   `json:"hints"`
}

type playerData struct {
	Player     string             `json:"player"`
	Games      int                `json:"games"`
	Wins       int                `json:"wins"`
	Ties       int                `json:"ties"`
	Score      int                `json:"score"`
	Sets       int                `json:"sets"`
	WrongCalls int                `json:"wrong_calls"`
	SpoiledBy  map[string]int     `json:"spoiled_by"`
	Spoilers   []string           `json:"most_spoiled_by"`
	Charges    int                `json:"charges"`
	Calls      int                `json:"calls,omitempty"`
	PickedUp   int                `json:"picked_up,omitempty"`
	Adjustment int                `json:"adjustment"`
	Median     float64            `json:"median_time,omitempty"`
	Best       float64            `json:"best_time,omitempty"`
	Fastest    map[string]float64 `json:"fastest_game,omitempty"` // by deck
	Found      stats.Kinds        `json:"found"`
	Missed     stats.Kinds        `json:"missed"`
	Leanings   []leaningData      `json:"leanings,omitzero"`
}

type leaningData struct {
	Differing int  `json:"differing"`
	Favoured  bool `json:"favoured"`
}

type scoresData struct {
	Time   float64 `json:"time"`
	Scores []int   `json:"scores"`
}

type takeData struct {
	Take      int           `json:"take"`
	Time      float64       `json:"time"`
	Player    string        `json:"player,omitempty"`
	Outcome   string        `json:"outcome"`
	Points    int           `json:"points"`
	Cards     []schema.Face `json:"cards"`
	Differing int           `json:"differing,omitempty"`
	SpoiledBy []string      `json:"spoiled_by,omitempty"`
	FoundIn   float64       `json:"found_in,omitempty"`
	Hinted    bool          `json:"hinted"`
	Certain   bool          `json:"certain"`
	tableData
}

// tableData is left out for a take that was added by hand.
type tableData struct {
	Table []schema.Face `json:"table,omitzero"`
	Sets  [][3]int      `json:"sets,omitzero"` // places in Table, from 1
}

type stayData struct {
	Cards   []schema.Face `json:"cards"`
	From    float64       `json:"from"`
	Length  float64       `json:"length"`
	AtLeast bool          `json:"at_least"`
	Found   bool          `json:"found"`
}

type addedData struct {
	Time float64 `json:"time"`
	tableData
}

type hintData struct {
	Time   float64 `json:"time"`
	Reveal string  `json:"reveal"`
}

// NewData returns a report's data.
func NewData(r Report) Data {
	return Data{each(r.Games, newGameData), each(r.Standings, newPlayerData), each(r.Solo, newPlayerData)}
}

// each converts a list, and never gives nil, so that an empty one is [] in JSON.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func seconds(d time.Duration) float64 {
	return float64(d.Round(time.Millisecond).Milliseconds()) / 1000
}

func newGameData(g stats.Game) gameData {
	data := gameData{
		Date: g.Date, Deck: g.Deck.String(), Finished: g.End != nil, Winners: []string{}, Summary: resultLine(g),
		Length: seconds(g.Length), Players: each(g.Records, newPlayerData), Offered: g.Offered, Missed: g.Missed,
		Timeline: each(g.Timeline, func(s game.Scores) scoresData { return scoresData{seconds(s.At), s.Scores} }),
		Takes:    each(g.Turns, func(t stats.Turn) takeData { return newTakeData(g, t) }),
		Needless: each(g.Needless, func(t stats.Table) addedData { return addedData{seconds(t.At), newTableData(t, g.Edition)} }),
		Hints:    each(g.Hints, func(h game.Hint) hintData { return hintData{seconds(h.At), h.Reveal.String()} }),
	}
	if g.End != nil {
		data.Winners = each(g.End.Winners, func(player int) string { return g.Players[player] })
	}
	if s := g.Longest; s != nil {
		data.Longest = &stayData{faces(s.Cards[:], g.Edition), seconds(s.From), seconds(s.Length()), s.AtLeast, s.Seen}
	}
	return data
}

func newPlayerData(r stats.Record) playerData {
	data := playerData{
		Player: r.Name, Games: r.Games, Wins: r.Wins, Ties: r.Ties, Score: r.Points, Sets: r.Found.Total(),
		WrongCalls: r.WrongCalls, SpoiledBy: map[string]int{}, Spoilers: each(r.Spoilers(), solver.Feature.String),
		Charges: r.Charges, Calls: r.Calls, PickedUp: r.PickedUp, Adjustment: r.Adjustment,
		Median: seconds(r.Median()), Best: seconds(r.Best()), Found: r.Found, Fastest: map[string]float64{},
	}
	for deck, length := range r.Fastest {
		if length > 0 {
			data.Fastest[game.Deck(deck).String()] = seconds(length)
		}
	}
	for i := range 4 {
		data.SpoiledBy[solver.Feature(i).String()], data.Missed[i] = r.SpoiledBy[i], r.Offered[i]-r.Found[i]
	}
	if r.Found.Total() >= stats.FewestToJudge {
		data.Leanings = each(r.Leanings(), func(l stats.Leaning) leaningData { return leaningData(l) })
	}
	return data
}

func newTakeData(g stats.Game, t stats.Turn) takeData {
	data := takeData{
		Take: t.Number, Time: seconds(t.At), Outcome: outcome(t), Points: t.Points, Cards: faces(t.Cards[:], g.Edition),
		SpoiledBy: each(t.Spoilers(), solver.Feature.String), FoundIn: seconds(t.FoundIn), Hinted: t.Hinted,
	}
	if t.Player != game.Nobody {
		data.Player = g.Players[t.Player]
	}
	if t.Verdict == solver.Stands {
		data.Differing = stats.Differing(t.Cards)
	}
	if t.From != nil {
		data.Certain, data.tableData = t.From.Certain, newTableData(*t.From, g.Edition)
	}
	return data
}

func newTableData(t stats.Table, edition solver.Edition) tableData {
	return tableData{faces(t.Cards, edition), each(t.Sets, func(set [3]int) [3]int { return [3]int{set[0] + 1, set[1] + 1, set[2] + 1} })}
}

func faces(cards []solver.Card, edition solver.Edition) []schema.Face {
	return each(cards, func(card solver.Card) schema.Face { return schema.NewFace(card, edition) })
}
