package report

import (
	"os"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

func TestFastStringsStayInTheirPage(t *testing.T) {
	size := os.Getpagesize()
	pages, err := unix.Mmap(-1, 0, 3*size, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(pages) })
	page := pages[size : 2*size]
	if err := unix.Mprotect(page, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	for i := range page {
		page[i] = '\\'
	}
	text := unsafe.String(&page[0], size)
	for length := range 50 {
		for margin := range 50 {
			checkFastString(t, text[margin:][:length])
			checkFastString(t, text[size-margin-length:][:length])
		}
	}
}
