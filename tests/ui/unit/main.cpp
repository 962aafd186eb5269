// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/support/driving.h"
#include "ui/widgets/theme.h"

#include <gmock/gmock.h>

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    const cambium::TestApplication application(argc, argv);
    cambium::theme::apply(cambium::theme::Scheme::Light);
    return RUN_ALL_TESTS();
}
