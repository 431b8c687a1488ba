package files

// Cause returns what went wrong with a file, for the caller to put after its name.
func Cause(err error) error { return cause(err) }
