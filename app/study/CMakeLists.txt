gato_add_module(study
    SOURCES
        setting_up.cpp setting_up.h
        study.cpp study.h
        study_action.h
        study_actions.cpp
        study_session.cpp study_session.h
    PUBLIC gato_coach)
