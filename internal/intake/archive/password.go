package archive

import (
	"errors"
	"fmt"
	"io"
	"iter"
)

const (
	// maxProbes is how many files a password is tried on, so that a damaged one does not lock the rest.
	maxProbes = 4
	// probeSize is how much of a compressed file shows that its password is right.
	probeSize = 4 << 20
	// maxNoise is more than a decoder makes of what a wrong key yields, before it fails.
	maxNoise = 256 << 10
)

// ErrPassword is returned for an archive that no password was given for.
var ErrPassword = errors.New("protected by a password: type it at a terminal, or give it with --password-file")

// ErrWrongPassword is returned for an archive that none of the passwords opens.
var ErrWrongPassword = errors.New("protected by a password, and none that was given opens it (damage can look the same)")

var errUnproven = errors.New("it is damaged, or has another password than the one that was used")

// Passwords yields the passwords to try on the archive of that name.
type Passwords func(archive string) iter.Seq[string]

// choosePassword returns the first password that opens the archive.
func (u *unpacking) choosePassword(opens func(password string) bool) (string, error) {
	refusal := ErrPassword
	if u.Passwords == nil {
		return "", refusal
	}
	for password := range u.Passwords(u.name) {
		if err := u.ctx.Err(); err != nil {
			return "", err
		}
		if opens(password) {
			return password, nil
		}
		refusal = ErrWrongPassword
	}
	return "", refusal
}

// An unprovenReader reads a file whose key may be wrong. If it fails early, what it gave may be noise.
type unprovenReader struct {
	r    io.Reader
	done int64
}

func (u *unprovenReader) Read(p []byte) (int, error) {
	n, err := u.r.Read(p)
	u.done += int64(n)
	if errors.Is(err, errChecksum) || err != nil && !errors.Is(err, io.EOF) && u.done < maxNoise {
		return n, unproven(err)
	}
	return n, err
}

func unproven(err error) error { return fmt.Errorf("%w (%w)", errUnproven, err) }
