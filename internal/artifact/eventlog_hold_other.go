//go:build !linux

package artifact

func allocateBlock(size int) (block []byte, free func()) { return make([]byte, size), func() {} }
