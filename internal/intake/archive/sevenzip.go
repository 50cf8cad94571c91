package archive

import (
	"errors"
	"io"
	"io/fs"

	"github.com/bodgit/sevenzip"
)

func (u *unpacking) unpackSevenZip(stored *io.SectionReader) error {
	z, err := u.openSevenZip(stored)
	if err != nil {
		return err
	}
	var block solidBlock
	for i, f := range z.File {
		switch {
		case u.failure != nil:
			return u.failure
		case f.FileInfo().IsDir():
			u.addFolder(f.Name)
		case !hasData(f):
			u.addSevenZipFile(f, &solidBlock{})
		case z.locked != nil && z.encrypted[i]:
			u.addSevenZipFile(f, &solidBlock{broken: z.locked})
		default:
			if f.Stream != block.number {
				block = solidBlock{number: f.Stream}
			}
			u.addSevenZipFile(f, &block)
		}
	}
	return nil
}

// A solidBlock is the one stream that a run of files shares.
type solidBlock struct {
	number int
	// last is closed only when another file of the block is opened, since the
	// library then keeps the block's dictionary for as long as the archive.
	last io.Closer
	// broken is why no later file can be reached.
	broken error
}

func (u *unpacking) addSevenZipFile(f *sevenzip.File, block *solidBlock) {
	m := member{size: int64(min(f.UncompressedSize, 1<<62)), checksum: f.CRC32}
	if f.Mode()&fs.ModeSymlink != 0 {
		m.refusal = causeLink
	}
	passedOver := true
	err := u.addFile(f.Name, m, func() (io.Reader, error) {
		if block.broken != nil {
			return nil, block.broken
		}
		if block.last != nil {
			block.last.Close()
		}
		r, err := u.openSevenZipFile(f)
		block.last, passedOver = r, false
		return r, err
	})
	_, misnamed := errors.AsType[*fs.PathError](err)
	switch {
	case block.broken != nil:
	case misnamed, passedOver && err == nil:
		// To skip a file takes as long as to write it.
		block.broken = u.budget.spend(m.size)
	case !errors.Is(err, errChecksum):
		block.broken = err
	}
}

func (u *unpacking) openSevenZipFile(f *sevenzip.File) (io.ReadCloser, error) {
	r, err := withCoderLimits(zeroDiscount*u.budget.room(), f.Open)
	if err != nil {
		return nil, err
	}
	data := exactReader{r, int64(min(f.UncompressedSize, 1<<62))}
	if f.CRC32 == 0 { // which is what the library gives where there is none
		return readCloser{&data, r}, nil
	}
	return readCloser{&checkedReader{exactReader: data, want: f.CRC32}, r}, nil
}
