package testenv

import (
	"log"
	"os"

	"github.com/adrg/xdg"
)

// OwnHome gives this process and its children empty folders for saved games and settings,
// so that tests never touch the user's. The function that it returns takes them away again.
func OwnHome() (restore func()) {
	folder, err := os.MkdirTemp("", "setcv-home")
	if err != nil {
		log.Fatal(err)
	}
	before := map[string]string{}
	for _, name := range []string{"XDG_DATA_HOME", "XDG_CONFIG_HOME", "AppData"} {
		before[name] = os.Getenv(name)
		os.Setenv(name, folder)
	}
	xdg.Reload()
	return func() {
		for name, value := range before {
			os.Setenv(name, value)
		}
		xdg.Reload()
		os.RemoveAll(folder)
	}
}
