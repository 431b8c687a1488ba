package serve

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// Each letter is a picture from that client. They arrive in order while the first is read, and a capital's client leaves.
func TestClientsTakeTurns(t *testing.T) {
	for _, c := range []struct{ sent, read, refused string }{
		{"aaaaaa", "aaaaa", "a"},
		{"aaaaabc", "aabca", "aa"},
		{"aaaaabbb", "aabab", "aab"},
		{"abcdef", "abcde", "f"},
		{"abBcde", "abcde", ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			q, events := newQueue(1, 4), make(chan string, len(c.sent))
			for client := range strings.SplitSeq(c.sent, "") {
				ctx, leave := context.WithCancel(t.Context())
				defer leave()
				go func() {
					err := q.do(ctx, client, func() error { time.Sleep(time.Second); events <- client; return nil })
					if err != nil && ctx.Err() == nil {
						events <- client
					}
				}()
				if synctest.Wait(); client == "B" {
					leave()
					synctest.Wait()
				}
			}
			for _, want := range []string{c.refused, c.read} {
				var got string
				for len(events) > 0 {
					got += <-events
				}
				if got != want {
					t.Errorf("%+v: got %q for %q", c, got, want)
				}
				time.Sleep(time.Minute)
			}
		})
	}
}
