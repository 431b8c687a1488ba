// Command accuracy reads the folders of labelled pictures that it is given. It prints how many
// tables of each were right and certain, and how often cards and tables of each confidence were right.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/vision"
)

// bands holds the lowest confidence of each row of a calibration table.
var bands = [...]float64{0, 0.35, 0.65, vision.CertainConfidence, 0.85, 0.95, 0.985}

// calibration counts claims by the confidence that they were given.
type calibration [len(bands)]struct {
	claims, right int
	confidence    float64 // their sum
}

func (c *calibration) add(confidence float64, right bool) {
	above, _ := slices.BinarySearch(bands[:], confidence)
	band := &c[max(0, above-1)]
	band.claims, band.confidence = band.claims+1, band.confidence+confidence
	if right {
		band.right++
	}
}

func (c *calibration) print(name string) {
	for i, band := range c {
		n := float64(max(1, band.claims))
		fmt.Printf("from %2.0f%%: %5d %s, given %5.1f%% on average, right %6.2f%%\n",
			100*bands[i], band.claims, name, 100*band.confidence/n, 100*float64(band.right)/n)
	}
}

// survey reads folders, and calibrates over all of them.
type survey struct {
	reader        *vision.Reader
	cards, tables calibration
}

func main() {
	reader, err := vision.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	s := survey{reader: reader}
	for _, folder := range os.Args[1:] {
		if err := s.readFolder(folder); err != nil {
			log.Fatal(err)
		}
	}
	s.cards.print("cards")
	s.tables.print("tables")
}

func (s *survey) readFolder(folder string) error {
	pictures, err := labels.Load(folder)
	if err != nil {
		return err
	}
	var results [labels.Certain + 1]int
	var inFullView, certain int
	for _, p := range pictures {
		file, err := os.ReadFile(filepath.Join(folder, p.File))
		if err != nil {
			return err
		}
		table, err := s.reader.Read(file)
		if err != nil {
			return fmt.Errorf("%s: %w", p.File, err)
		}
		result := p.Judge(table)
		results[result]++
		if p.InFullView() {
			if inFullView++; result == labels.Certain {
				certain++
			}
		}
		s.calibrate(p, table)
	}
	fmt.Printf("%s: %d of %d right, %d of %d certain, %d certain and wrong\n", folder,
		results[labels.Right]+results[labels.Certain], len(pictures), certain, inFullView, results[labels.CertainAndWrong])
	return nil
}

// calibrate judges each card, and the table, as if it had no doubts: a confidence is the probability of being right without them.
func (s *survey) calibrate(p labels.Picture, table vision.Table) {
	table.Cards, table.Unreadable, table.Doubts = slices.Clone(table.Cards), nil, nil
	for i, card := range table.Cards {
		s.cards.add(card.Confidence, p.Shows(card, table.Edition))
		table.Cards[i].Doubt = ""
	}
	if len(table.Cards) > 0 {
		s.tables.add(table.Confidence, p.Judge(table) == labels.Certain)
	}
}
