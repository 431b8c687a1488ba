package heif

func (*File) decodeBuiltIn() (Picture, error) { return Picture{}, ErrLeftToBrowser }
