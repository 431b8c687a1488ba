package page_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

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

// messagesOf returns the text of each message of a language's file.
func messagesOf(t testing.TB, file string) map[string]string {
	messages, words := map[string]string{}, string(must(fs.ReadFile(page.Files(), file))(t))
	for _, match := range regexp.MustCompile(`(?m)^([a-z-]+) =(.*(?:\n .*)*)`).FindAllStringSubmatch(words, -1) {
		messages[match[1]] = match[2]
	}
	return messages
}

// argumentsOf returns the arguments that a message needs, itself or through others.
func argumentsOf(messages map[string]string, key string) []string {
	arguments := regexp.MustCompile(`\$\w+`).FindAllString(messages[key], -1)
	for _, other := range regexp.MustCompile(`{ ([a-z-]+) }`).FindAllStringSubmatch(messages[key], -1) {
		arguments = append(arguments, argumentsOf(messages, other[1])...)
	}
	return arguments
}

func TestEachLanguageHasTheMessagesThatAreUsedAndNoOthers(t *testing.T) {
	t.Parallel()
	code, english := sources(t, "..", "../../present/message", "../../present/report"), messagesOf(t, "words/en.ftl")
	used := regexp.MustCompile(`(?:\bt|\bsay|counted|message\.New|[^.]New|messages)\("([a-z-]+[a-z])"[,)]`).FindAllStringSubmatch(code, -1)
	if len(used) < 200 {
		t.Fatalf("only %d uses were found", len(used))
	}
	for _, match := range used {
		if english[match[1]] == "" {
			t.Errorf("English lacks %s", match[1])
		}
	}
	for _, file := range must(fs.Glob(page.Files(), "words/*.ftl"))(t) {
		messages := messagesOf(t, file)
		all := strings.Join(slices.Collect(maps.Values(messages)), "")
		for key := range messages {
			// The keys of advice and of errors are made from what the Go side says.
			if !strings.Contains(code, `"`+strings.TrimPrefix(key, "error-")+`"`) && !strings.Contains(all, "{ "+key+" }") && !strings.HasPrefix(key, "advice-") {
				t.Errorf("%s: nothing uses %s", file, key)
			}
		}
		for key := range english {
			given := argumentsOf(english, key)
			if messages[key] == "" || slices.ContainsFunc(argumentsOf(messages, key), func(needed string) bool { return !slices.Contains(given, needed) }) {
				t.Errorf("%s lacks %s, or needs other arguments for it than %v", file, key, given)
			}
		}
	}
}

// everyLanguage switches to each language, and has it say every message. Fluent passes over one whose syntax is wrong.
func everyLanguage(b *browser) {
	b.press("home")
	for _, file := range must(fs.Glob(page.Files(), "words/*.ftl"))(b.t) {
		language, messages, arguments := strings.TrimSuffix(filepath.Base(file), ".ftl"), messagesOf(b.t, file), map[string]any{"text": "?"}
		for key := range messages {
			for _, name := range argumentsOf(messages, key) {
				arguments[name[1:]] = 1
			}
		}
		b.press(language)
		b.wait(`document.documentElement.lang === %q`, language)
		if lost := b.eval(`await import("./words.js").then(({t}) => %s.filter((key) => t(key, %s) === "?"))`,
			must(json.Marshal(slices.Collect(maps.Keys(messages))))(b.t), must(json.Marshal(arguments))(b.t)); lost != "" {
			b.t.Errorf("%s cannot say %s", file, lost)
		}
	}
	b.do(chromedp.Reload())
	b.see("#translated", "modèle")
}
