package api

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAbandonedLiveViewsExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore()
		var last *entry
		for range maxLive {
			last, _ = s.add(&liveTable{}, "")
		}
		if _, err := s.add(&liveTable{}, ""); statusOf(err) != statusBusy {
			t.Errorf("one view too many: %v", err)
		}
		for range 3 {
			time.Sleep(liveLife / 2)
			if _, err := s.use(last.id); err != nil {
				t.Fatalf("a view in use: %v", err)
			}
		}
		if s.live.Len() != 1 {
			t.Errorf("%d views are kept", s.live.Len())
		}
	})
}

func TestThePhotoLongestUnusedMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore()
		first, _ := s.add(&photoTable{}, "")
		for range 2 * maxPhotos {
			time.Sleep(time.Second)
			_, unused := s.use(first.id)
			if _, err := s.add(&photoTable{}, ""); err != nil || unused != nil {
				t.Fatal(err, unused)
			}
		}
		if s.photos.Len() != maxPhotos {
			t.Errorf("%d tables are kept", s.photos.Len())
		}
	})
}

func TestTheClientThatHoldsMostMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // so that no view expires
		s := newStore()
		photo, _ := s.add(&photoTable{}, "modest")
		view, _ := s.add(&liveTable{}, "modest")
		for range maxPhotos {
			time.Sleep(time.Millisecond)
			_, _ = s.add(&photoTable{}, "greedy")
			_, _ = s.add(&liveTable{}, "greedy")
		}
		granted := 0
		for range maxLive {
			if _, err := s.add(&liveTable{}, "late"); err == nil {
				granted++
			}
		}
		if granted != (maxLive-1)/2 || s.live.Len() != maxLive {
			t.Errorf("a late client gets %d of %d views", granted, s.live.Len())
		}
		for _, e := range []*entry{photo, view} {
			if _, err := s.use(e.id); err != nil {
				t.Errorf("the modest client's %T: %v", e.source, err)
			}
		}
	})
}
