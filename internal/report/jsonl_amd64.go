package report

// quoteASCII writes what appendAnyString does, sixteen bytes at a time. It
// returns 0 if s is not printable ASCII, and may for any s. out has room for
// twice s and quoteSlack bytes more.
//
//go:noescape
func quoteASCII(out *byte, s string) (written int)
