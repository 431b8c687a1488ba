package watch

import (
	"time"

	"github.com/setcv/setcv/internal/present/message"
)

// noticeTime is how long a notice shows.
const noticeTime = 8 * time.Second

// notice is something that is shown for a while: in English in the window, and as a message on the page.
type notice struct {
	text string
	say  message.Message
	at   time.Time
}

// say shows a notice in English, on the page too.
func (s *session) say(text string) { s.tell(text, message.Advice(text)) }

// tell shows a notice: its text in the window, and its message on the page.
func (s *session) tell(text string, say message.Message) {
	s.notice.Store(&notice{text, say, s.now()})
}

func (s *session) currentNotice() notice {
	if n := s.notice.Load(); n != nil && s.now().Sub(n.at) < noticeTime {
		return *n
	}
	return notice{}
}

// now is the time by which notices expire. A file that nobody watches plays at the machine's speed, so there it is the film's own.
func (s *session) now() time.Time {
	if s.unhurried() {
		return time.Time{}.Add(time.Duration(s.played.Load()))
	}
	return time.Now()
}

// interruption says why the picture stands still, if it does.
func (s *session) interruption() notice {
	switch {
	case s.lost.Load():
		return notice{text: "No picture: trying to reopen the camera", say: message.New("camera-lost")}
	case s.ended.Load():
		return notice{text: "The video has ended", say: message.New("video-ended")}
	case s.paused.Load():
		return notice{text: "Paused", say: message.New("paused")}
	}
	return notice{}
}
