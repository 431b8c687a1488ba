package api

import (
	"crypto/rand"
	"testing"
	"testing/synctest"
	"time"

	"github.com/setcv/setcv/internal/app/running"
)

// put adds a live table or a photo's, and returns its id.
func (s *store) put(live bool, client string) (string, error) {
	t := &table{id: rand.Text(), client: client}
	if live {
		t.game = new(running.Game)
	}
	return t.id, s.add(t)
}

func TestALiveTableOutlastsAHiddenTabAndGivesWayOnlyWhenRoomIsShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore()
		hidden, _ := s.put(true, "")
		time.Sleep(tableLife / 2)
		if _, err := s.use(hidden); err != nil {
			t.Fatal(err)
		}
		for range maxLive - 1 {
			time.Sleep(time.Second)
			_, _ = s.put(true, "")
		}
		if _, err := s.put(true, ""); Failure(err).Status != statusBusy {
			t.Errorf("one too many: %v", err)
		}
		time.Sleep(abandonedAfter)
		_, errNew := s.put(true, "")
		if _, errOld := s.use(hidden); errNew != nil || errOld == nil || s.live.Len() != maxLive {
			t.Errorf("the new one has %v and the abandoned one %v, of %d", errNew, errOld, s.live.Len())
		}
	})
}

func TestThePhotoLongestUnusedMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore()
		first, _ := s.put(false, "")
		for range 2 * maxPhotos {
			time.Sleep(time.Second)
			_, unused := s.use(first)
			if _, err := s.put(false, ""); err != nil || unused != nil {
				t.Fatal(err, unused)
			}
		}
		if s.photos.Len() != maxPhotos {
			t.Errorf("%d tables are kept", s.photos.Len())
		}
	})
}

func TestTheClientThatHoldsMostMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // so that no table is abandoned
		s := newStore()
		photo, _ := s.put(false, "modest")
		live, _ := s.put(true, "modest")
		for range maxPhotos {
			time.Sleep(time.Millisecond)
			_, _ = s.put(false, "greedy")
			_, _ = s.put(true, "greedy")
		}
		granted := 0
		for range maxLive {
			if _, err := s.put(true, "late"); err == nil {
				granted++
			}
		}
		if granted != (maxLive-1)/2 || s.live.Len() != maxLive {
			t.Errorf("a late client gets %d of %d tables", granted, s.live.Len())
		}
		for _, id := range []string{photo, live} {
			if _, err := s.use(id); err != nil {
				t.Errorf("the modest client's table: %v", err)
			}
		}
	})
}
