package page_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/app/page"
)

// sources returns the product's Go and JavaScript in some folders, as one text.
func sources(t *testing.T, folders ...string) string {
	var text strings.Builder
	for _, folder := range folders {
		must(0, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if ext := filepath.Ext(path); (ext == ".go" || ext == ".js") && !strings.HasSuffix(path, "_test.go") && filepath.Base(filepath.Dir(path)) != "lib" {
				text.Write(must(os.ReadFile(path))(t))
			}
			return err
		}))(t)
	}
	return text.String()
}

func TestEachLanguageHasTheMessagesThatAreUsedAndNoOthers(t *testing.T) {
	code := sources(t, "..", "../../present/message")
	used := regexp.MustCompile(`(?:\bt|message\.New|[^.]New|messages)\("([a-z-]+)"`).FindAllStringSubmatch(code, -1)
	if len(used) < 150 {
		t.Fatalf("only %d uses were found", len(used))
	}
	for _, file := range must(fs.Glob(page.Files(), "words/*.ftl"))(t) {
		words, defined := string(must(fs.ReadFile(page.Files(), file))(t)), map[string]bool{}
		for _, match := range regexp.MustCompile(`(?m)^([a-z-]+) =`).FindAllStringSubmatch(words, -1) {
			key := match[1]
			// The keys of advice and of errors are made from what the Go side says.
			cause := strings.TrimPrefix(key, "error-")
			if defined[key] = true; !strings.Contains(code, `"`+cause+`"`) && !strings.Contains(words, "{ "+key+" }") && !strings.HasPrefix(key, "advice-") {
				t.Errorf("%s: nothing uses %s", file, key)
			}
		}
		for _, match := range used {
			if key := match[1]; !defined[key] && key != "advice-" {
				t.Errorf("%s lacks %s", file, key)
			}
		}
	}
}
