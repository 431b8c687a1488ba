package report

import (
	"encoding/json"
	"fmt"
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/present/message"
)

// words is something in English, with the message or the argument of a message from which
// the app says it in another language. It is a g.Node that carries that in the attribute data-say.
type words struct {
	english string
	meaning any
}

// say returns a message of the page's files of words. Each argument is a name
// followed by its value, and the English has a %v for each, in their order.
func say(key, english string, args ...any) words {
	var values []any
	for i := 1; i < len(args); i += 2 {
		values = append(values, args[i])
	}
	return words{fmt.Sprintf(english, values...), message.New(key, args...)}
}

func count(n int, noun string) words { return words{english.Count(n, noun), n} }

func list[T any](items []T) words {
	return words{english.List(each(items, func(item T) string { return fmt.Sprint(item) })), items}
}

func (w words) String() string               { return w.english }
func (w words) MarshalJSON() ([]byte, error) { return json.Marshal(w.meaning) }
func (w words) Render(out io.Writer) error   { return w.in(h.Span).Render(out) }

// in returns an element that holds only the words.
func (w words) in(element func(...g.Node) g.Node) g.Node {
	meaning, _ := w.MarshalJSON() // it holds only numbers and strings
	return element(h.Data("say", string(meaning)), g.Text(w.english))
}

// joined puts a separator between some words.
func joined(parts []words, separator string) (group g.Group) {
	for i, part := range parts {
		group = append(group, g.If(i > 0, g.Text(separator)), part)
	}
	return group
}
