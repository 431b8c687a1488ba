// Replay prints the events of a game from the file that `setcv watch --observations` saved of it.
//
//	go run ./internal/dev/replay FILE [PLAYER=SIDE]...
package main

import (
	"log"
	"os"
	"strings"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/present/events"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: replay FILE [PLAYER=SIDE]...")
	}
	var options match.Options
	for _, player := range os.Args[2:] {
		name, side, _ := strings.Cut(player, "=")
		options.Players, options.Seats = append(options.Players, name), append(options.Seats, game.Side(side))
	}
	if err := replay(os.Args[1], options); err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
}

func replay(path string, options match.Options) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	show := func(happened []game.Event, err error) error {
		if err != nil {
			return err
		}
		return events.NewLog(os.Stdout).Append(happened)
	}
	m, happened, err := match.New(nil, options)
	if err := show(happened, err); err != nil {
		return err
	}
	if err := observation.Replay(file, func(f observation.Frame) error { return show(m.Observe(f)) }); err != nil {
		return err
	}
	return show(m.Finish())
}
