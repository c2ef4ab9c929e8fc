//go:build !unix

package localpg

import (
	"fmt"
	"syscall"
)

func privateFolder() (string, *syscall.SysProcAttr, error) {
	return "", nil, fmt.Errorf("it needs Linux, macOS or a BSD; set %s to the URL of a running server", ServerVariable)
}
