package evtx

// narrow is narrowWords with SSE2, which every amd64 processor has.
//
//go:noescape
func narrow(out, utf16 []byte) bool
