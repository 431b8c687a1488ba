package photo_test

// The tests of every form cover these two as well.
import (
	_ "github.com/setcv/setcv/vision/avif"
	_ "github.com/setcv/setcv/vision/heic"
)
