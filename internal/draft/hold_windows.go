package draft

import "os"

// Windows neither removes nor renames a file that is open, so being open is the lock.

func hold(*os.File) bool { return true }

func removeUnlessHeld(path string) { _ = os.Remove(path) }

func closeAs(file *os.File, path string) error {
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
