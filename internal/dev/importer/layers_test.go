package importer

import (
	"strings"
	"testing"
)

// unknownTo lists, for each folder, what its packages must not import.
var unknownTo = map[string][]string{
	"solver":           {"classify", "vision", "internal/geom", "internal/cnn", "internal/dev", "internal/raster", "internal/read", "internal/media", "internal/play", "internal/present", "internal/app"},
	"internal/geom":    {"internal/", "solver", "classify", "vision"},
	"internal/raster":  {"solver", "classify", "vision", "internal/read", "internal/media"},
	"internal/cnn":     {"solver", "classify", "vision", "internal/read", "internal/media"},
	"internal/media":   {"solver", "classify", "vision", "internal/read", "internal/play", "internal/present", "internal/app"},
	"internal/read":    {"vision", "internal/raster/opencv", "internal/play", "internal/present", "internal/app", "gocv.io/"},
	"internal/play":    {"internal/present", "internal/app", "net/http", "gocv.io/"},
	"internal/present": {"internal/app", "gocv.io/"},
	"internal/app":     {"internal/dev"},
}

func TestImportsRunOneWay(t *testing.T) {
	listing := goCommand(t, root, "list", "-f", "{{.ImportPath}} {{join .Imports ` `}}", "./...")
	for line := range strings.Lines(strings.ReplaceAll(listing, module+"/", "")) {
		paths := strings.Fields(line)
		for folder, unknown := range unknownTo {
			for _, imported := range paths[1:] {
				for _, prefix := range unknown {
					if strings.HasPrefix(paths[0], folder) && !strings.HasSuffix(paths[0], "test") && strings.HasPrefix(imported, prefix) {
						t.Errorf("%s imports %s", paths[0], imported)
					}
				}
			}
		}
	}
}
