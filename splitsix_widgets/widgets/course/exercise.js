import { widget } from "../core/widget.js";
import { followLearner } from "./learner.js";
import { drawExercise } from "./task_form.js";

export default widget("sx-exercise", drawExercise, followLearner);
