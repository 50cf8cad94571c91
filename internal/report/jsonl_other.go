//go:build !amd64

package report

func quoteASCII(*byte, string) (written int) { return 0 }
