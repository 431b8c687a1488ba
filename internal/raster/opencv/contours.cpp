//go:build cgo

#include "contours.h"

#include <algorithm>
#include <cstdlib>
#include <opencv2/imgproc.hpp>

#include "guard.hpp"

char *setcv_contours(void *mask, int width, int height, double min_area, double max_area, int **found, int *size) {
    return guard([&] {
        std::vector<std::vector<cv::Point>> contours;
        cv::findContours(cv::Mat(height, width, CV_8U, mask), contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
        std::vector<int> flat;
        for (const auto &contour : contours) {
            const double area = cv::contourArea(contour);
            if (area < min_area || area > max_area) {
                continue;
            }
            flat.push_back(static_cast<int>(contour.size()));
            for (const cv::Point &p : contour) {
                flat.insert(flat.end(), {p.x, p.y});
            }
        }
        if (!(*found = static_cast<int *>(malloc((flat.size() + 1) * sizeof(int))))) {
            throw std::bad_alloc();
        }
        std::copy(flat.begin(), flat.end(), *found);
        *size = static_cast<int>(flat.size());
    });
}
