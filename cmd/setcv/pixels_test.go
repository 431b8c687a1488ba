package main

import (
	"image"
	"testing"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

// BenchmarkTenTimesThePixels solves one table at 12 and at 120 MP, overlay and
// all, each in a process of its own. Neither ratio should pass 10.
func BenchmarkTenTimesThePixels(b *testing.B) {
	sizes := [2]image.Point{{4000, 3000}, {12648, 9486}}
	for _, extension := range []string{".jpg", ".png"} {
		b.Run(extension[1:], func(b *testing.B) {
			names := [2]string{"12" + extension, "120" + extension}
			folder := folderWith(b, map[string][]byte{names[0]: enlarged(b, sizes[0], extension), names[1]: enlarged(b, sizes[1], extension)})
			var seconds, megabytes [2]float64
			for b.Loop() {
				for i, name := range names {
					p := spawn(b, folder, nil, "solve", "--json", "-o", "out", name)
					checkOneTable(b, tablesOf(b, p, 1)[0], sizes[i])
					seconds[i] += p.cpu.Seconds()
					megabytes[i] = max(megabytes[i], float64(p.peakBytes)/1e6)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds[1]/float64(b.N), "cpu-s/120MP")
			b.ReportMetric(megabytes[1], "MB/120MP")
			b.ReportMetric(seconds[1]/seconds[0], "x-cpu")
			b.ReportMetric(megabytes[1]/megabytes[0], "x-memory")
		})
	}
}

func enlarged(b *testing.B, size image.Point, extension string) []byte {
	b.Helper()
	img, _ := oneTable()
	m, err := photo.FromImage(img)
	if err != nil {
		b.Fatal(err)
	}
	var large raster.Image
	raster.ResizeLinear(&large, m, size)
	file, err := photo.Encode(large, extension)
	if err != nil {
		b.Fatal(err)
	}
	return file
}
