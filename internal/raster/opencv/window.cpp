//go:build cgo

#include "window.h"

#include <opencv2/highgui.hpp>

#include "guard.hpp"

char *setcv_window_open(const char *title) {
    return guard([&] { cv::namedWindow(title, cv::WINDOW_NORMAL | cv::WINDOW_KEEPRATIO | cv::WINDOW_GUI_NORMAL); });
}

char *setcv_window_resize(const char *title, int width, int height) {
    return guard([&] { cv::resizeWindow(title, width, height); });
}

char *setcv_window_fill_screen(const char *title, int full) {
    return guard([&] { cv::setWindowProperty(title, cv::WND_PROP_FULLSCREEN, full ? cv::WINDOW_FULLSCREEN : cv::WINDOW_NORMAL); });
}

char *setcv_window_show(const char *title, void *mat) {
    return guard([&] { cv::imshow(title, *static_cast<cv::Mat *>(mat)); });
}

char *setcv_window_property(const char *title, int property, double *value) {
    return guard([&] { *value = cv::getWindowProperty(title, property); });
}

char *setcv_window_close(const char *title) {
    return guard([&] { cv::destroyWindow(title); });
}

char *setcv_wait_key(int milliseconds, int *key) {
    return guard([&] { *key = cv::waitKeyEx(milliseconds); });
}
