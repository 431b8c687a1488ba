package main

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// fileExtension matches ".jpg", and not the full stop of a sentence.
var fileExtension = regexp.MustCompile(`\.\w`)

// isFile reports whether an argument is a file, or is written like one that is missing.
func isFile(arg string) bool {
	if _, err := os.Lstat(arg); err == nil || arg == files.Stdin {
		return true
	}
	_, err := solver.ParseCards(arg)
	return err != nil && (strings.ContainsAny(arg, `/\`) || fileExtension.MatchString(arg))
}

// namesCards reports whether an argument is meant as typed cards, even if it has a mistake, and is no file.
func namesCards(arg string) bool {
	_, err := solver.ParseCards(arg)
	return !errors.Is(err, solver.ErrNoCards) && !isFile(arg)
}

// isTypedTable reports whether the arguments are together one table of cards.
func isTypedTable(args []string) bool {
	return slices.ContainsFunc(args, namesCards) && !slices.ContainsFunc(args, isFile)
}

// typedTable reads a table from arguments that each name cards, or that are the words of a list without quotes.
func typedTable(args []string) (vision.Table, error) {
	table, err := fix.Named(args)
	isMoreThanAWord := func(arg string) bool {
		_, err := solver.ParseCards(arg)
		return err == nil || strings.Contains(arg, " ")
	}
	if err != nil && !slices.ContainsFunc(args, isMoreThanAWord) {
		return fix.Named([]string{strings.Join(args, " ")})
	}
	return table, err
}
