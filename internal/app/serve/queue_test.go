package serve

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// Each letter is a picture from that client. They arrive in order, one is read at each dot, and a capital's client leaves.
func TestClientsTakeTurns(t *testing.T) {
	for _, c := range []struct{ sent, read, refused string }{
		{"aaaaaa", "aaaaa", "a"},
		{"aaaaabc", "aabca", "aa"},
		{"aaaaabbb", "aabab", "aab"},
		{"abcdef", "abcde", "f"},
		{"abBcde", "abcde", ""},
		{"aabab.cd", "aabacd", "b"}, // all that wait are of this round and the next
	} {
		synctest.Test(t, func(t *testing.T) {
			q, read, refused := newQueue(1, 4), make(chan string, len(c.sent)), make(chan string, len(c.sent))
			for client := range strings.SplitSeq(c.sent, "") {
				if client == "." {
					time.Sleep(time.Second)
					synctest.Wait()
					continue
				}
				ctx, leave := context.WithCancel(t.Context())
				defer leave()
				go func() {
					err := q.do(ctx, client, func() error { time.Sleep(time.Second); read <- client; return nil })
					if err != nil && ctx.Err() == nil {
						refused <- client
					}
				}()
				if synctest.Wait(); client == "B" {
					leave()
					synctest.Wait()
				}
			}
			time.Sleep(time.Minute)
			for events, want := range map[chan string]string{refused: c.refused, read: c.read} {
				var got string
				for len(events) > 0 {
					got += <-events
				}
				if got != want {
					t.Errorf("%+v: got %q for %q", c, got, want)
				}
			}
		})
	}
}
