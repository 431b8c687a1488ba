package main

import "github.com/setcv/setcv/internal/app/about"

// version returns what --version prints after the program's name.
func version() string { return about.Version() }
