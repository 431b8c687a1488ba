// A pretend webcam for OpenCV's real V4L2 back end. Loaded with LD_PRELOAD, it answers the ioctls made on /dev/zero.
//
// WEBCAM_FRAMES names a folder whose files 0, 1, 2... are sent in a loop, as they are.
// WEBCAM_FORMAT is MJPG (which is given only if asked for), YUYV, or NONE for a device that is no camera.
// With WEBCAM_UNPLUG, the device fails after that many frames, until it is opened again.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 20, PAGE = 1 << 16, FRAME_MICROSECONDS = 30000 };

static void *buffers[VIDEO_MAX_FRAME];
static unsigned buffer_count, sent, sent_at_start, next_file;
static struct v4l2_pix_format format = {640, 480, V4L2_PIX_FMT_YUYV};

static int is_webcam(int fd) {
    struct stat s;
    return fstat(fd, &s) == 0 && S_ISCHR(s.st_mode) && s.st_rdev == makedev(1, 5);
}

static int offers(const char *name) { return strcmp(getenv("WEBCAM_FORMAT"), name) == 0; }

void *mmap(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
    void *(*real)(void *, size_t, int, int, int, off_t) = dlsym(RTLD_NEXT, "mmap");
    if (fd < 0 || !is_webcam(fd)) {
        return real(address, length, protection, flags, fd, offset);
    }
    return buffers[offset / PAGE] = real(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

void *mmap64(void *address, size_t length, int protection, int flags, int fd, off64_t offset) {
    return mmap(address, length, protection, flags, fd, offset);
}

static FILE *open_next_file(void) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%u", getenv("WEBCAM_FRAMES"), next_file++);
    return fopen(path, "rb");
}

static int fill(struct v4l2_buffer *buffer) {
    const char *unplug = getenv("WEBCAM_UNPLUG");
    if (unplug && sent - sent_at_start >= (unsigned)atoi(unplug)) {
        errno = ENODEV;
        return -1;
    }
    usleep(FRAME_MICROSECONDS);
    FILE *file = open_next_file();
    if (!file) {
        next_file = 0;
        file = open_next_file();
    }
    buffer->index = sent++ % buffer_count;
    buffer->length = BUFFER_BYTES;
    buffer->bytesused = fread(buffers[buffer->index], 1, BUFFER_BYTES, file);
    buffer->flags = buffer->bytesused ? 0 : V4L2_BUF_FLAG_ERROR;
    return fclose(file);
}

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (!is_webcam(fd)) {
        int (*real)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
        return real(fd, request, argument);
    }
    struct v4l2_buffer *buffer = argument;
    struct v4l2_pix_format *asked = &((struct v4l2_format *)argument)->fmt.pix;
    switch ((unsigned)request) {
    case VIDIOC_QUERYCAP:
        ((struct v4l2_capability *)argument)->capabilities = V4L2_CAP_STREAMING | (offers("NONE") ? 0 : V4L2_CAP_VIDEO_CAPTURE);
        return 0;
    case VIDIOC_S_FMT:
        if (asked->pixelformat != V4L2_PIX_FMT_MJPEG || !offers("MJPG")) {
            asked->pixelformat = V4L2_PIX_FMT_YUYV;
        }
        asked->sizeimage = BUFFER_BYTES;
        format = *asked;
        return 0;
    case VIDIOC_G_FMT:
        *asked = format;
        return 0;
    case VIDIOC_S_PARM:
    case VIDIOC_G_PARM:
        ((struct v4l2_streamparm *)argument)->parm.capture.timeperframe = (struct v4l2_fract){1, 30};
        return 0;
    case VIDIOC_REQBUFS:
        buffer_count = ((struct v4l2_requestbuffers *)argument)->count;
        return 0;
    case VIDIOC_QUERYBUF:
        buffer->length = BUFFER_BYTES;
        buffer->m.offset = buffer->index * PAGE;
        return 0;
    case VIDIOC_STREAMON:
        sent_at_start = sent;
        return 0;
    case VIDIOC_QBUF:
    case VIDIOC_STREAMOFF:
        return 0;
    case VIDIOC_DQBUF:
        return fill(buffer);
    }
    errno = EINVAL;
    return -1;
}
