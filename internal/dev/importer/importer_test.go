// Package importer holds the tests of setcv as other people get it: as a module
// to import, and as a program made of other modules.
package importer

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
)

const module, root = "github.com/setcv/setcv", "../../.."

// goCommand returns what go prints, without its notes on the modules that it downloads.
func goCommand(t *testing.T, folder string, args ...string) string {
	t.Helper()
	var notes strings.Builder
	command := exec.CommandContext(t.Context(), testenv.Program(t, "go"), args...)
	command.Dir, command.Stderr = folder, &notes
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %q: %v\n%s%s", args, err, output, &notes)
	}
	return strings.TrimSpace(string(output))
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// publicPackages returns the import paths that another module may use.
func publicPackages(t *testing.T) []string {
	t.Helper()
	all := goCommand(t, root, "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./...")
	return slices.DeleteFunc(strings.Fields(all), func(path string) bool { return strings.Contains(path, "/internal/") })
}

func TestAnotherModuleUsesEveryPublicPackage(t *testing.T) {
	source := read(t, "testdata/outside/main.go")
	for _, path := range publicPackages(t) {
		if !strings.Contains(source, `"`+path+`"`) {
			t.Errorf("%s is public, and the other module does not import it", path)
		}
	}
	here, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	// It selects the GoCV that these tests were built with, which -modfile may have changed.
	gocv := goCommand(t, root, "list", "-m", "-f", "{{.Path}}@{{.Version}}", "gocv.io/x/gocv")
	t.Setenv("GOFLAGS", "-mod=mod -buildvcs=false")
	outside := t.TempDir()
	for name, text := range map[string]string{
		"main.go": source, "mat.go": read(t, "testdata/outside/mat.go"),
		"go.sum": read(t, root+"/go.sum"), "go.mod": "module example.com/outside\n",
	} {
		if err := os.WriteFile(filepath.Join(outside, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	goCommand(t, outside, "mod", "edit", "-require", module+"@v0.0.0", "-replace", module+"="+here, "-require", gocv)
	output := goCommand(t, outside, "run", ".", filepath.Join(here, "testdata/table.jpg"))
	if !strings.HasSuffix(output, "all is well") {
		t.Error(output)
	}
}

func TestAProgramHoldsTheLGPLDecoderOnlyIfItImportsIt(t *testing.T) {
	const lgpl = "github.com/gen2brain/heic"
	for _, cgo := range []string{"0", "1"} {
		t.Setenv("CGO_ENABLED", cgo)
		for _, path := range publicPackages(t) {
			if holds := strings.Contains(goCommand(t, root, "list", "-deps", path), lgpl); holds != strings.HasSuffix(path, "/heic") {
				t.Errorf("with CGO_ENABLED=%s, whether %s holds %s is %v", cgo, path, lgpl, holds)
			}
		}
	}
	// FFmpeg's libraries are under the LGPL too.
	if strings.Contains(goCommand(t, root, "list", "-deps", "./vision"), "internal/media/video") {
		t.Error("package vision links FFmpeg")
	}
}

func TestEveryPublicPackageHasACommentAndAnExample(t *testing.T) {
	for _, path := range publicPackages(t) {
		if comment := goCommand(t, root, "list", "-f", "{{.Doc}}", path); !strings.HasPrefix(comment, "Package "+filepath.Base(path)) {
			t.Errorf("%s has no package comment", path)
		}
		tests, _ := filepath.Glob(root + strings.TrimPrefix(path, module) + "/*_test.go")
		if !slices.ContainsFunc(tests, func(test string) bool {
			_, example, _ := strings.Cut(read(t, test), "\nfunc Example")
			return strings.Contains(example, "// Output:")
		}) {
			t.Errorf("%s has no Example that runs", path)
		}
	}
}

func TestTheLicenceOfEveryModuleInTheProgramIsListed(t *testing.T) {
	listed := read(t, root+"/docs/licences.md")
	notices := testenv.Run(t, root, "sh", "scripts/notices.sh")
	modules := regexp.MustCompile(`(?m)^==== (\S+\.\S+/\S+) ====$`).FindAllStringSubmatch(notices, -1)
	if !strings.Contains(notices, "==== gocv.io/x/gocv ====") {
		t.Error("the notices lack GoCV")
	}
	for _, heading := range modules {
		if !strings.Contains(listed, "`"+heading[1]+"`") {
			t.Errorf("docs/licences.md does not list %s", heading[1])
		}
	}
}
