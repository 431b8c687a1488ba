//go:build cgo

#include "video.h"

#include <memory>
#include <opencv2/videoio.hpp>

#include "guard.hpp"

static cv::Mat &as_mat(void *mat) { return *static_cast<cv::Mat *>(mat); }
static cv::VideoCapture *as_camera(void *camera) { return static_cast<cv::VideoCapture *>(camera); }

static void require(bool done, const char *otherwise) {
    if (!done) {
        throw std::runtime_error(otherwise);
    }
}

char *setcv_camera_open(const char *device, int number, void **camera) {
    return guard([&] {
        std::unique_ptr<cv::VideoCapture> capture(new cv::VideoCapture);
        require(number < 0 ? capture->open(device, cv::CAP_V4L2) : capture->open(number), "the camera does not open");
        *camera = capture.release();
    });
}

char *setcv_camera_set(void *camera, int property, double value) {
    return guard([&] { require(as_camera(camera)->set(property, value), "the camera refuses the setting"); });
}

char *setcv_camera_get(void *camera, int property, double *value) {
    return guard([&] { *value = as_camera(camera)->get(property); });
}

char *setcv_camera_grab(void *camera) {
    return guard([&] { require(as_camera(camera)->grab(), "the camera gives no frame"); });
}

char *setcv_camera_retrieve(void *camera, void *mat) {
    return guard([&] { require(as_camera(camera)->retrieve(as_mat(mat)), "the frame is empty"); });
}

char *setcv_camera_close(void *camera) {
    return guard([&] { delete as_camera(camera); });
}
