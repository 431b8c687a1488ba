package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Camera is what happens to light on its way into a file. Lengths are in pixels.
type Camera struct {
	Gain     Color      // what paper comes out as, with 1 for white: exposure and tint
	Falloff  geom.Point // the change of light from the picture's middle to its right and bottom edges
	Contrast float64    // 0, or how much steeper the tone curve is
	Vivid    float64    // 0, or how much more saturated colors are
	Overlap  float64    // the share of each channel's light that the other two also sense
	Haze     float64    // what black comes out as
	Blur     float64
	Shake    geom.Point // how far the picture moves while it is taken
	Bleed    float64    // further blur of color alone
	Fringe   geom.Point // how far red lies from green, and green from blue
	Denoise  float64    // the share of a thin line's color that noise reduction takes, in each direction
	Glow     float64    // the share of light that spreads much further, as from a smeared lens or noise reduction
	Clarity  float64    // 0, or by how much local contrast is raised
	Sharpen  float64
	Noise    float64 // in levels of 255
	Veil     Color   // what a filter adds to the finished picture
	Push     float64 // 0, or by how much the finished picture is brightened, which clips the paper
	Moire    float64 // the depth of the colored bands that a photo of a screen has
	Quality  int     // of JPEG compression, or 0 for none
}

// GoodCamera returns a phone's camera in good light.
func GoodCamera() Camera {
	return Camera{Gain: rgb(0.94, 0.93, 0.9), Falloff: geom.Pt(-0.04, -0.03), Blur: 0.5, Noise: 1.2}
}

func (c Camera) shoot(scene *canvas, d dice) *image.RGBA {
	planes := c.expose(scene)
	if c.Fringe != (geom.Point{}) {
		addFringes(planes, c.Fringe)
	}
	for i := range planes {
		blur := c.Blur
		if i > 0 {
			if blur = math.Hypot(blur, c.Bleed); c.Denoise > 0 {
				planes[i].denoise(3, c.Denoise)
			}
		}
		planes[i] = planes[i].blurred(blur).shaken(c.Shake)
	}
	if c.Glow > 0 {
		reach := d.between(1.8, 3.2)
		for _, plane := range planes {
			plane.soften(reach, c.Glow)
		}
	}
	if c.Moire > 0 {
		addMoire(planes, c.Moire, d)
	}
	if c.Clarity > 0 {
		planes[0].soften(d.between(4, 9), -c.Clarity)
	}
	if c.Sharpen > 0 {
		planes[0].soften(d.between(0.8, 2.4), -c.Sharpen)
	}
	return compressed(c.record(planes, d), c.Quality)
}

// expose returns brightness and two color differences, in levels of 255.
func (c Camera) expose(scene *canvas) [3]*grid {
	const steps, top = 1024, 3 // of the tone curve's table, which ends at three times paper
	var curve [steps]float32
	for i := range curve {
		curve[i] = float32(math.Pow(float64(i)*top/steps, 1+c.Contrast))
	}
	w, h := scene.width, scene.height
	planes := [3]*grid{newGrid(w, h), newGrid(w, h), newGrid(w, h)}
	haze, vivid := float32(c.Haze), float32(255*(1+c.Vivid))
	for y := range h {
		for x := range w {
			light := float32(1 + c.Falloff.X*(2*float64(x)/float64(w)-1) + c.Falloff.Y*(2*float64(y)/float64(h)-1))
			i := y*w + x
			p := scene.pix[i]
			for k := range p {
				p[k] = haze + c.Gain[k]*light*curve[max(0, min(int(p[k]*steps/top), steps-1))]
			}
			p = p.overlapped(float32(c.Overlap)).clipped()
			luma := 0.299*p[0] + 0.587*p[1] + 0.114*p[2]
			planes[0].values[i], planes[1].values[i], planes[2].values[i] = 255*luma, vivid*(p[2]-luma), vivid*(p[0]-luma)
		}
	}
	return planes
}

// addFringes colors the edges, as a lens does that moves red and blue apart by a part of a pixel.
func addFringes(planes [3]*grid, step geom.Point) {
	luma, w := planes[0].values, planes[0].width
	for i := w; i+w < len(luma); i++ {
		change := float32(step.X/2)*(luma[i+1]-luma[i-1]) + float32(step.Y/2)*(luma[i+w]-luma[i-w])
		planes[1].values[i] -= change
		planes[2].values[i] += change
	}
}

// addMoire multiplies the picture by curved bands, which are out of step in the three channels.
func addMoire(planes [3]*grid, depth float64, d dice) {
	wave := geom.Pose(geom.Point{}, d.angle()).At(geom.Pt(2*math.Pi/d.sized(3, 24), 0))
	bend, colored := d.about(1e-4), d.between(0, 1.1)
	toBlue, toRed := colored*d.sign(), colored*d.sign()
	for i, luma := range planes[0].values {
		at := geom.Pt(float64(i%planes[0].width), float64(i/planes[0].width))
		sin, cos := math.Sincos(at.Dot(wave) + bend*at.Y*at.Y)
		planes[0].values[i] += luma * float32(depth*sin)
		planes[1].values[i] += luma * float32(depth*cos*toBlue)
		planes[2].values[i] += luma * float32(depth*(0.8*cos-0.3*sin)*toRed)
	}
}

// record adds noise, fine in brightness and blotchy in color, and rounds to bytes.
func (c Camera) record(planes [3]*grid, d dice) *image.RGBA {
	const wrap = noiseTile*noiseTile - 1
	w, h := planes[0].width, planes[0].height
	img, values := image.NewRGBA(image.Rect(0, 0, w, h)), noiseValues()
	push, veil := float32(1+c.Push), c.Veil.scaled(255)
	level := func(v float32) uint8 { return uint8(max(0, min(int(v*push+0.5), 255))) }
	fine, coarse, start := float32(c.Noise), float32(c.Noise*d.between(0.2, 0.9)), d.IntN(wrap)
	for y := range h {
		row, blots := d.IntN(wrap), start+y/2*1031
		for x := range w {
			i := y*w + x
			luma := planes[0].values[i] + fine*values[(row+x)&wrap]
			blue := planes[1].values[i] + coarse*values[(blots+x/2)&wrap]
			red := planes[2].values[i] + coarse*values[(blots+x/2+wrap/2)&wrap]
			p := img.Pix[4*i : 4*i+4]
			p[0], p[1], p[2], p[3] = level(luma+red+veil[0]), level(luma-0.509*red-0.194*blue+veil[1]), level(luma+blue+veil[2]), 255
		}
	}
	return img
}

func compressed(img *image.RGBA, quality int) *image.RGBA {
	if quality == 0 {
		return img
	}
	damaged, err := jpeg.Decode(bytes.NewReader(JPEG(img, quality)))
	if err != nil {
		panic(err) // the bytes are the encoder's own
	}
	draw.Draw(img, img.Rect, damaged, image.Point{}, draw.Src)
	return img
}

// JPEG encodes a picture.
func JPEG(img image.Image, quality int) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		panic(err) // only a side of over 65,535 pixels fails
	}
	return file.Bytes()
}
