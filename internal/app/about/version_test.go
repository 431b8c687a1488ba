package about

import (
	"runtime/debug"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/raster"
)

func TestEveryWayToBuildTellsTheCommitAndTheBackEnd(t *testing.T) {
	const hash = "0123456789ab"
	built := func(version, sum string, settings ...debug.BuildSetting) *debug.BuildInfo {
		return &debug.BuildInfo{Main: debug.Module{Version: version, Sum: sum}, Settings: settings}
	}
	revision, modified := debug.BuildSetting{Key: "vcs.revision", Value: hash + "cdef"}, debug.BuildSetting{Key: "vcs.modified", Value: "true"}
	for want, got := range map[string]string{
		"v1.2.0 (commit " + hash:                             describe(built("(devel)", ""), "v1.2.0", hash),
		"v1.0.0 (commit " + hash:                             describe(built("v1.0.0", "", revision), "", ""),
		"devel (commit " + hash + "-dirty":                   describe(built("(devel)", "", revision, modified), "", ""),
		"v0.0.0-20260102030405-" + hash + " (commit " + hash: describe(built("v0.0.0-20260102030405-"+hash, "h1:"), "", ""),
		"v1.0.0 (commit tagged v1.0.0":                       describe(built("v1.0.0", "h1:"), "", ""),
		"devel (commit not recorded":                         describe(built("(devel)", ""), "", ""),
	} {
		if want += ", " + raster.Backend(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
