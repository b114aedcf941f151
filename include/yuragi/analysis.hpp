// Measurements on a heightmap: fractal dimension, contours and rivers.
#pragma once
#include "analysis/contours.hpp"
#include "analysis/fractal_dimension.hpp"
#include "analysis/heightmap_view.hpp"
#include "analysis/rivers.hpp"
