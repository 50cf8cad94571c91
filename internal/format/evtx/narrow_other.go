//go:build !amd64

package evtx

func narrow(out, utf16 []byte) bool { return narrowWords(out, utf16) }
